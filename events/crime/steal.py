from ...engine.bus import Action, Chore, Outcome
from ...engine.world import Character, Entity


class StealEvent(Action, frozen=True):
    """Take a thing in spite of its owner or the plot it is on. With `inside`, break in and take all that it holds."""

    item: Entity
    inside: bool = False

    right = None
    hands_off = False


class StolenEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    owner: Entity | None


class MarkStolenChore(Chore[None], frozen=True):
    """Have a thing remember whose it is, and who took it."""

    thief: Character
    thing: Entity
    owner: Entity
