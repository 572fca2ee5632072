from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class SavesEvent(Meta, frozen=True):
    pass


class SavesShownEvent(Outcome, frozen=True):
    actor: Character
    # Each one's name, and a few words on how far it had come.
    saves: tuple[tuple[str, str], ...]
