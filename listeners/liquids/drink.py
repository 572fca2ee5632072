from ...engine.bus import Listener, Message, Verdict, check, effect, report
from ...engine.narration.prose import PROSE
from ...engine.systems.items.food import SERVING
from ...engine.systems.matter.liquids import DRUNK, MOUTHFUL, UNDRINKABLE, main_liquid
from ...engine.world.traits import BURNING
from ...events.items.eat import EatEvent
from ...events.liquids.drink import DrankEvent, DrinkEvent
from ...events.liquids.handling import DrawChore, LoseChore


class Drink(Listener):
    undrinkable = Message("{actor} cannot drink {name}")

    @check(after="usual")
    def liquid_is_drinkable(self, event: DrinkEvent) -> Verdict:
        liquid = main_liquid(event.vessel)
        return liquid is None or not liquid[UNDRINKABLE] or self.undrinkable(name=liquid.name)

    @check("{vessel} [are] on fire", after="usual")
    def liquid_is_not_burning(self, event: DrinkEvent) -> bool:
        return not event.vessel[BURNING]

    @effect
    def drink(self, event: DrinkEvent) -> None:
        main = main_liquid(event.vessel)
        assert main is not None
        self.post(DrankEvent(event.actor, event.vessel, main))
        swallowed = self.delegate(DrawChore(event.vessel, MOUTHFUL))
        self.delegate(LoseChore(event.vessel, swallowed))
        for liquid, amount in swallowed.items():
            self.run(liquid[DRUNK], {"self": event.actor, "actor": event.actor, "dose": amount / MOUTHFUL})


class PlayerDrink(Listener):
    drank = Message("{actor} [drink] some {name} from {vessel}")
    drank_of = Message("{actor} [drink] some of {vessel}")
    ate = Message("{actor} [eat] some {name} from {vessel}")
    ate_of = Message("{actor} [eat] some of {vessel}")

    @report
    def confirm(self, event: DrankEvent) -> None:
        is_eaten = self.world[PROSE] and self.latest(EatEvent, item=event.vessel) is not None
        of_it, from_it = (self.ate_of, self.ate) if is_eaten else (self.drank_of, self.drank)
        self.announce(of_it() if event.vessel[SERVING] else from_it(name=event.liquid.name), event)
