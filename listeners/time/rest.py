from math import ceil

from ...engine.bus import Listener, Message, TimePassedEvent, check, effect, react, report, step
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import minutes_to_recover
from ...engine.systems.space.heights import perch_of
from ...engine.systems.time.calendar import DAWN, is_night, minutes_until
from ...engine.systems.time.comfort import COMFORT, best_bed, comfort_of
from ...engine.world.durations import DAY, HOUR
from ...engine.world.traits import BURNING
from ...events.places.enter import EnterEvent
from ...events.time.rest import RestedEvent, RestEvent, SleepEvent

_NAP = 8 * HOUR


class Rest(Listener):
    @check("A rest lasts from 1 minute to 365 days")
    def length_is_sensible(self, event: RestEvent) -> bool:
        return event.length is None or (type(event.length) is int and 1 <= event.length <= 365 * DAY)

    @check("There is no resting in the middle of a fight")
    def actor_is_at_peace(self, event: RestEvent) -> bool:
        return foe_of(event.actor) is None

    @check("There is no resting while on fire")
    def actor_is_not_burning(self, event: RestEvent) -> bool:
        return not event.actor[BURNING]

    @check("{actor} [are] fully rested")
    def there_is_need(self, event: RestEvent) -> bool:
        return event.length is not None or isinstance(event, SleepEvent) or minutes_to_recover(event.actor) > 0

    @step
    def go_to_bed(self, event: RestEvent) -> EnterEvent | None:
        bed = event.bed
        if bed is None and isinstance(event, SleepEvent) and (best := best_bed(event.actor)) and best[COMFORT] > 1:
            bed = best
        return EnterEvent(event.actor, bed) if bed is not None and event.actor.parent is not bed else None

    @check("There is no resting while clinging to a height")
    def actor_has_a_footing(self, event: RestEvent) -> bool:
        return event.actor.parent is not perch_of(event.actor) or comfort_of(event.actor) > 1

    @effect
    def rest(self, event: RestEvent) -> None:
        minutes = event.length
        if minutes is None and isinstance(event, SleepEvent):
            minutes = minutes_until(self.world, DAWN) if is_night(self.world) else _NAP
        self.spend(minutes or ceil(minutes_to_recover(event.actor) / comfort_of(event.actor)))

    @react
    def feel_the_benefit(self, event: TimePassedEvent) -> None:
        if isinstance(event.action, RestEvent):
            self.post(RestedEvent(event.actor, ceil(event.minutes * comfort_of(event.actor))))


class PlayerRest(Listener):
    rested = Message("{actor} [rest] for {minutes:time}")
    slept = Message("{actor} [sleep] for {minutes:time}")
    disturbed = Message("{actor:s} rest is cut short after {minutes:time}")
    woken = Message("{actor} [wake] with a start after {minutes:time}")

    @report
    def confirm(self, event: TimePassedEvent) -> None:
        if isinstance(event.action, SleepEvent):
            self.tell(event.actor, self.woken() if event.interrupted else self.slept(), event)
        elif isinstance(event.action, RestEvent):
            self.tell(event.actor, self.disturbed() if event.interrupted else self.rested(), event)
