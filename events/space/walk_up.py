from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class WalkUpEvent(Action, frozen=True):
    """Cross a place to something in it. Any action that needs to touch a far thing does this first."""

    item: Entity

    minutes = 0
    reach = "see"
    right = None
    hands_off = False


class WalkedUpEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    metres: int
