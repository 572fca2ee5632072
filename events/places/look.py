from ...engine.bus import Action, Outcome
from ...engine.world import Character


class LookEvent(Action, frozen=True):
    direction: str | None = None

    minutes = 0
    right = None


class PeeredEvent(Outcome, frozen=True):
    """The actor has looked in one direction."""

    actor: Character
    direction: str


class LookedEvent(Outcome, frozen=True):
    """Each system that has something to say of a place reports on this, if `lit` or if it can be felt."""

    actor: Character
    lit: bool
