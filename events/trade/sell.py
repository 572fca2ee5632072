from ...engine.bus import Action, Outcome
from ...engine.systems.minds.parties import is_able
from ...engine.systems.trade.prices import merchants_near, offer_for
from ...engine.world import Character, Entity


class SellEvent(Action, frozen=True):
    item: Entity
    # Left out, it is whoever here would pay most.
    merchant: Entity | None = None

    right = None

    @property
    def buyer(self) -> Entity | None:
        def merit(one: Character) -> tuple[bool, int]:
            offer = offer_for(self.item, one, self.actor)
            return is_able(one) and one.gold >= offer, offer

        return self.merchant or max(merchants_near(self.actor), key=merit, default=None)


class SoldEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    merchant: Character
    price: int
