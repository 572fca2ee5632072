from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class HoldEvent(Action, frozen=True):
    """Take a thing in hand. What no longer fits in the hands is put away."""

    item: Entity

    # Picking it up is checked as a step.
    right = None


class GrippedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
