from ...engine.bus import Listener, Message, Result, effect, instead, report
from ...engine.systems.matter.liquids import LITRE, is_vessel, main_liquid
from ...engine.world.traits import FIXED
from ...events.liquids.dip import CoatEvent, DipEvent, DippedEvent
from ...events.liquids.fill import FillEvent
from .handling import Handling

_COAT = LITRE // 20


class Dip(Handling):
    @instead(order="last")
    def fill_a_vessel(self, event: DipEvent) -> Result | None:
        scoops = is_vessel(event.item) and not isinstance(event, CoatEvent)
        return self.attempt(FillEvent(event.actor, event.item, event.vessel)) if scoops else None

    @effect
    def dip(self, event: DipEvent) -> None:
        liquid = main_liquid(event.vessel)
        assert liquid is not None
        self.post(DippedEvent(event.actor, event.item, liquid, isinstance(event, CoatEvent) or event.item[FIXED]))
        coat = self.draw(event.vessel, _COAT)
        self.lose(event.vessel, coat)
        self.wet(event.item, coat, event.actor)


class PlayerDip(Listener):
    dipped = Message("{actor} [dip] {item} in {name}")
    smeared = Message("{actor} [coat] {item} with {name}")

    @report
    def confirm(self, event: DippedEvent) -> None:
        self.announce((self.smeared if event.smeared else self.dipped)(name=event.liquid.name), event)
