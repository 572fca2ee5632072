"""A merchant's restocking."""

from collections import Counter

from ...engine.bus import Listener, react
from ...engine.systems.items.gold import pay
from ...engine.systems.trade.prices import RESTOCK, UNIQUE, UNSOLD
from ...engine.world import Entity
from ...engine.world.traits import CONTAINS, DEAD, GOLD
from ...events.trade.buy import BoughtEvent
from ...events.trade.prices import RestockEvent
from ...events.trade.sell import SoldEvent


class Stock(Listener):
    @react
    def send_for_more(self, event: BoughtEvent | SoldEvent) -> None:
        if minutes := event.merchant[RESTOCK]:
            self.soon(event.merchant, "restock", RestockEvent(event.merchant), minutes)

    @react
    def restock(self, event: RestockEvent) -> None:
        merchant = event.merchant
        if merchant[DEAD]:
            return
        pay(max(0, merchant.definition.values.get(GOLD.key, 0) - merchant.gold), None, merchant)
        wanted: Counter[Entity] = Counter()
        for placement in merchant[CONTAINS]:
            wanted[placement.what] += placement.count * (not placement.what[UNIQUE] and not placement.what[UNSOLD])
        wanted.subtract(thing.definition.base.entity for thing in merchant.inventory)
        for like in wanted.elements():
            self.spawn(like, merchant)
