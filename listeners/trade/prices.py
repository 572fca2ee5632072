"""Whether a merchant will deal, and its restocking."""

from collections import Counter

from ...engine.bus import Listener, Message, Verdict, react
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.minds.awareness import ASLEEP
from ...engine.systems.talk.regard import DEVOTION, regard
from ...engine.systems.trade.prices import RESTOCK, UNIQUE, UNSOLD
from ...engine.world import Character, Entity
from ...engine.world.traits import CONTAINS, DEAD, GOLD, STOCKIST
from ...events.trade.buy import BoughtEvent
from ...events.trade.prices import RestockEvent
from ...events.trade.sell import SoldEvent


class Stock(Listener):
    nobody = Message("There is no merchant here")
    no_trader = Message("{merchant} [are] no merchant")
    asleep = Message("{merchant} [are] asleep")
    unwilling = Message("{merchant} will not deal with {actor}")

    @react
    def send_for_more(self, event: BoughtEvent | SoldEvent) -> None:
        if minutes := event.merchant[RESTOCK]:
            self.soon(event.merchant, "restock", RestockEvent(event.merchant), minutes)

    @react
    def restock(self, event: RestockEvent) -> None:
        merchant = event.merchant
        if merchant[DEAD]:
            return
        merchant.gold = max(merchant.gold, merchant.definition.values.get(GOLD.key, 0))
        wanted: Counter[Entity] = Counter()
        for placement in merchant[CONTAINS]:
            wanted[placement.what] += placement.count * (not placement.what[UNIQUE] and not placement.what[UNSOLD])
        wanted.subtract(thing.definition.base.entity for thing in merchant.inventory)
        for like in wanted.elements():
            self.spawn(like, merchant)


def will_deal(merchant: Entity | None, customer: Character) -> Verdict:
    if merchant is None:
        return Stock.nobody()
    if not merchant[STOCKIST] or merchant[DEAD] or merchant is customer:
        return Stock.no_trader(merchant=merchant)
    if merchant[ASLEEP]:
        return Stock.asleep(merchant=merchant)
    return (foe_of(merchant) is None and regard(merchant, customer) > -DEVOTION) or Stock.unwilling(merchant=merchant)
