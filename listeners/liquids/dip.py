from ...engine.bus import Listener, Message, Result, effect, instead, report
from ...engine.systems.matter.liquids import LITRE, is_vessel, main_liquid
from ...engine.world.traits import FIXED
from ...events.liquids.dip import CoatEvent, DipEvent, DippedEvent
from ...events.liquids.fill import FillEvent
from ...events.liquids.handling import DrawChore, LoseChore, WetChore

_COAT = LITRE // 20


class Dip(Listener):
    @instead(order="last")
    def fill_a_vessel(self, event: DipEvent) -> Result | None:
        scoops = is_vessel(event.item) and not isinstance(event, CoatEvent)
        return self.attempt(FillEvent(event.actor, event.item, event.vessel)) if scoops else None

    @effect
    def dip(self, event: DipEvent) -> None:
        liquid = main_liquid(event.vessel)
        assert liquid is not None
        self.post(DippedEvent(event.actor, event.item, liquid, isinstance(event, CoatEvent) or event.item[FIXED]))
        coat = self.delegate(DrawChore(event.vessel, _COAT))
        self.delegate(LoseChore(event.vessel, coat))
        self.delegate(WetChore(event.item, coat, event.actor))


class PlayerDip(Listener):
    dipped = Message("{actor} [dip] {item} in {name}")
    smeared = Message("{actor} [coat] {item} with {name}")

    @report
    def confirm(self, event: DippedEvent) -> None:
        self.announce((self.smeared if event.smeared else self.dipped)(name=event.liquid.name), event)
