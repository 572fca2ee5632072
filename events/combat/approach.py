from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class ApproachEvent(Action, frozen=True):
    """Close the gap to a foe by one pace."""

    target: Entity

    reach = "see"
    right = None


class ApproachedEvent(Outcome, frozen=True):
    actor: Character
    target: Entity
    gap: int
