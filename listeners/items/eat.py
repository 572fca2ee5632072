from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.food import EDIBLE
from ...events.items.eat import EatenEvent, EatEvent


class Eat(Listener):
    @check("{item} [are] not something to eat")
    def item_is_edible(self, event: EatEvent) -> bool:
        return event.item[EDIBLE] and event.item.section == "things"

    @check("Someone else has {item}")
    def item_is_not_carried_by_another(self, event: EatEvent) -> bool:
        return carrier_of(event.item) in (None, event.actor)

    @effect
    def eat(self, event: EatEvent) -> None:
        self.post(EatenEvent(event.actor, event.item))
        self.destroy(event.item)


class PlayerEat(Listener):
    eaten = Report(EatenEvent, "{actor} [eat] {item}")
