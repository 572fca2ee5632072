from ...engine.bus import Listener, LoadedEvent, Message, react, report
from ...engine.systems.time.calendar import DAWN, DUSK, OUTDOORS, is_night, minutes_until
from ...engine.world.perception import surroundings
from ...events.places.look import LookedEvent
from ...events.time.calendar import DawnEvent, DuskEvent, SunDueEvent

_TIMER = "sun"


class Sky(Listener):
    @react
    def start_the_sun(self, event: LoadedEvent) -> None:
        if self.world.due(self.world.root, _TIMER) is None and any(
            p[OUTDOORS] for p in self.world.section("locations")
        ):
            self._schedule()

    @react
    def rise_or_set(self, event: SunDueEvent) -> None:
        self._schedule()
        self.post(DuskEvent() if is_night(self.world) else DawnEvent())

    def _schedule(self) -> None:
        world = self.world
        world.schedule(world.root, _TIMER, minutes_until(world, DAWN if is_night(world) else DUSK), SunDueEvent())


class PlayerSky(Listener):
    dawn = Message("The sun rises")
    dusk = Message("Night falls")
    night = Message("It is night")

    @report
    def tell_those_outdoors(self, event: DawnEvent | DuskEvent) -> None:
        """In a long wait, only the last of them is told."""
        next_one = self.world.due(self.world.root, _TIMER) or 0
        for viewer in self.audience.viewers if next_one > self.pace.clock.until else ():
            if surroundings(viewer)[OUTDOORS]:
                self.tell(viewer, self.dawn() if isinstance(event, DawnEvent) else self.dusk())

    @report(before="surroundings")
    def describe(self, event: LookedEvent) -> None:
        if surroundings(event.actor)[OUTDOORS] and is_night(self.world):
            self.tell(event.actor, self.night())
