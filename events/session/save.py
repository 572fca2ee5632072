from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class SaveEvent(Meta, frozen=True):
    """Keep a copy of the game under a name. `anyway` replaces one that has that name."""

    name: str
    anyway: bool = False


class SavedEvent(Outcome, frozen=True):
    actor: Character
    name: str
    # The file, if it had to go to another folder than usual.
    elsewhere: str = ""
