from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class BuyEvent(Action, frozen=True):
    item: Entity

    right = None
    hands_off = False


class BoughtEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    merchant: Character
    price: int
