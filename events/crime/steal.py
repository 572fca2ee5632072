from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class StealEvent(Action, frozen=True):
    """Take a thing in spite of its owner or the plot it is on. With `inside`, break in and take all that it holds."""

    item: Entity
    inside: bool = False

    right = None


class StolenEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    owner: Entity | None
