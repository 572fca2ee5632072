from ...engine.bus import Listener, Message, effect, report
from ...engine.world import SLOT_TYPES
from ...events.gear.gear import GearEvent, GearShownEvent


class Gear(Listener):
    @effect
    def review(self, event: GearEvent) -> None:
        self.post(GearShownEvent(event.actor))


class PlayerGear(Listener):
    heading = Message("{actor:name}, level {actor.level}")
    filled = Message("{slot}: {item:name}")
    empty = Message("{slot}: empty")

    @report
    def show(self, event: GearShownEvent) -> None:
        self.tell(event.actor, self.heading(), event)
        for kind, item in zip(SLOT_TYPES, event.actor.gear, strict=True):
            self.tell(event.actor, (self.filled if item else self.empty)(slot=kind, item=item))
