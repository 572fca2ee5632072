from ...engine.bus import Action, Outcome
from ...engine.world import Character


class CeaseEvent(Action, frozen=True):
    """Stop fighting, and call off one's followers. The foe is not bound by it."""

    minutes = 0
    right = None


class CeasedEvent(Outcome, frozen=True):
    actor: Character
