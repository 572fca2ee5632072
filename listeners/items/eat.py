from ...engine.bus import Listener, Report, Result, check, effect, instead
from ...engine.bus.hands_off import hands_off
from ...engine.systems.items.food import EDIBLE, LADEN, SPOONABLE, goodness_of
from ...engine.systems.matter.liquids import main_liquid
from ...engine.world.tops import inside
from ...engine.world.traits import CLOSED
from ...events.combat.health import HealEvent
from ...events.items.eat import EatenEvent, EatEvent
from ...events.items.open import OpenEvent
from ...events.liquids.drink import DrinkEvent


class Eat(Listener):
    @instead(order="late")
    def eat_what_it_holds(self, event: EatEvent) -> Result | None:
        """Unless its pack says whether it is itself edible."""
        actor, dish = event.actor, event.item
        if dish.get(EDIBLE.key) is not None:
            return None
        if (liquid := main_liquid(dish)) is not None and liquid[SPOONABLE]:
            return self.attempt(DrinkEvent(actor, dish))
        food = next((one for one in inside(dish) if one[EDIBLE]), None) if dish[LADEN] else None
        if food is None:
            return None
        return self.attempt_all([*([OpenEvent(actor, dish)] if dish[CLOSED] else []), EatEvent(actor, food)])

    @check("{item} [are] not something to eat")
    def item_is_edible(self, event: EatEvent) -> bool:
        return event.item[EDIBLE] and event.item.section == "things"

    item_is_not_carried_by_another = hands_off(EatEvent)

    @effect
    def eat(self, event: EatEvent) -> None:
        self.post(EatenEvent(event.actor, event.item))
        if goodness := goodness_of(event.item):
            self.attempt(HealEvent(event.actor, goodness))
        self.destroy(event.item)


class PlayerEat(Listener):
    eaten = Report(EatenEvent, "{actor} [eat] {item}")
