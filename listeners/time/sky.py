from ...engine.bus import Listener, LoadedEvent, Message, effect, react, report
from ...engine.world.durations import HOUR
from ...engine.world.perception import surroundings
from ...events.places.look import LookedEvent
from ...events.time.calendar import (
    DAWN,
    DUSK,
    OUTDOORS,
    DawnEvent,
    DuskEvent,
    SunDueEvent,
    TellTimeEvent,
    TimeToldEvent,
    day_number,
    is_night,
    minute_of_day,
    minutes_until,
)

_TIMER = "sun"
_PARTS_OF_THE_DAY = ((DAWN, "at night"), (12 * HOUR, "in the morning"), (17 * HOUR, "in the afternoon"))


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

    @effect
    def tell_the_time(self, event: TellTimeEvent) -> None:
        self.post(TimeToldEvent(event.actor))

    def _schedule(self) -> None:
        world = self.world
        world.schedule(world.root, _TIMER, minutes_until(world, DAWN if is_night(world) else DUSK), SunDueEvent())


class PlayerSky(Listener):
    dawn = Message("The sun rises")
    dusk = Message("Night falls")
    night = Message("It is night")
    time = Message("It is {clock} {part}, on day {day}")

    @report
    def tell_those_outdoors(self, event: DawnEvent | DuskEvent) -> None:
        """In a long wait, only the last of them is told."""
        next_one = self.world.due(self.world.root, _TIMER) or 0
        for viewer in self.bus.viewers if next_one > self.bus.busy_until else ():
            if surroundings(viewer)[OUTDOORS]:
                self.tell(viewer, self.dawn() if isinstance(event, DawnEvent) else self.dusk())

    @report(order=19)
    def describe(self, event: LookedEvent) -> None:
        if surroundings(event.actor)[OUTDOORS] and is_night(self.world):
            self.tell(event.actor, self.night())

    @report
    def tell_the_time(self, event: TimeToldEvent) -> None:
        now = minute_of_day(self.world)
        late = "in the evening" if now < DUSK else "at night"
        part = next((words for end, words in _PARTS_OF_THE_DAY if now < end), late)
        clock = f"{now // HOUR % 12 or 12}:{now % HOUR:02}"
        self.tell(event.actor, self.time(clock=clock, part=part, day=day_number(self.world)))
