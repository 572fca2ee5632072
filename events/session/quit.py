from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class QuitEvent(Meta, frozen=True):
    pass


class QuittedEvent(Outcome, frozen=True):
    actor: Character
