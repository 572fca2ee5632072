from ...engine.bus import Listener, Report, check, effect
from ...engine.bus.hands_off import hands_off
from ...engine.systems.items.food import EDIBLE
from ...events.items.eat import EatenEvent, EatEvent


class Eat(Listener):
    @check("{item} [are] not something to eat")
    def item_is_edible(self, event: EatEvent) -> bool:
        return event.item[EDIBLE] and event.item.section == "things"

    item_is_not_carried_by_another = hands_off(EatEvent)

    @effect
    def eat(self, event: EatEvent) -> None:
        self.post(EatenEvent(event.actor, event.item))
        self.destroy(event.item)


class PlayerEat(Listener):
    eaten = Report(EatenEvent, "{actor} [eat] {item}")
