from ...engine.bus import Listener, Message, TimePassedEvent, check, effect, report
from ...engine.world.durations import DAY
from ...engine.world.world import OUTCOME
from ...events.places.wait import WaitEvent


class Wait(Listener):
    @check("A wait lasts from 1 minute to 365 days")
    def length_is_sensible(self, event: WaitEvent) -> bool:
        return type(event.length) is int and 1 <= event.length <= 365 * DAY

    @effect
    def wait(self, event: WaitEvent) -> None:
        self.spend(event.length)


class PlayerWait(Listener):
    waited = Message("{actor} [wait] {minutes:time}")
    interrupted = Message("{actor} [stop] waiting after {minutes:time}")

    @report
    def confirm(self, event: TimePassedEvent) -> None:
        if isinstance(event.action, WaitEvent) and self.world[OUTCOME] is None:
            self.tell(event.actor, self.interrupted() if event.interrupted else self.waited(), event)
