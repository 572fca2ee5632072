from ...engine.bus import Action, Outcome
from ...engine.world import Character


class LookEvent(Action, frozen=True):
    minutes = 0
    right = None


class LookedEvent(Outcome, frozen=True):
    """Each system that has something to say of a place reports on this, if `lit` or if it can be felt."""

    actor: Character
    lit: bool
