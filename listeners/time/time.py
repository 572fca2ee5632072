from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.time.calendar import DAWN, DUSK, day_number, minute_of_day
from ...engine.world.durations import HOUR
from ...events.time.time import TimeEvent, TimeToldEvent

_PARTS_OF_THE_DAY = ((DAWN, "at night"), (12 * HOUR, "in the morning"), (17 * HOUR, "in the afternoon"))


class Time(Listener):
    @effect
    def tell_the_time(self, event: TimeEvent) -> None:
        self.post(TimeToldEvent(event.actor))


class PlayerTime(Listener):
    time = Message("It is {clock} {part}, on day {day}")

    @report
    def tell_the_time(self, event: TimeToldEvent) -> None:
        now = minute_of_day(self.world)
        late = "in the evening" if now < DUSK else "at night"
        part = next((words for end, words in _PARTS_OF_THE_DAY if now < end), late)
        clock = f"{now // HOUR % 12 or 12}:{now % HOUR:02}"
        self.tell(event.actor, self.time(clock=clock, part=part, day=day_number(self.world)))
