from collections.abc import Iterator

from ...engine.bus import Event, Listener, Message, Report, Result, effect, report, step
from ...engine.narration.prose import PROSE
from ...engine.systems.places.visits import known_route
from ...engine.systems.space.routes import route_minutes
from ...engine.systems.story.vehicles import vehicle_of
from ...engine.world.perception import is_lit
from ...engine.world.world import OUTCOME
from ...events.places.exit import ExitEvent
from ...events.places.go import GoEvent, PassThroughEvent
from ...events.places.look import LookedEvent
from ...events.places.travel import SetOffEvent, StoppedShortEvent, TravelEvent


class Travel(Listener):
    """Its checks are those of `Route`."""

    @step
    def get_up_first(self, event: TravelEvent) -> ExitEvent | None:
        """Or prose would tell of it after the way."""
        is_seated = event.actor.parent is not event.actor.place and vehicle_of(event.actor) is None
        return ExitEvent(event.actor) if is_seated and self.world[PROSE] else None

    @effect
    def set_off(self, event: TravelEvent) -> Result | None:
        steps = self._steps(event, known_route(event.actor, event.place) or [], self.pace.interruptions(event.actor))
        self.post(SetOffEvent(event.actor, event.place))
        return self.continue_with(steps)

    def _steps(self, event: TravelEvent, directions: list[str], interruptions: int) -> Iterator[Event]:
        actor, expected = event.actor, event.actor.place
        for number, direction in enumerate(directions, 1):
            if self.world[OUTCOME] is not None:
                return
            if actor.place is not expected or self.pace.interruptions(actor) != interruptions:
                yield LookedEvent(actor, is_lit(actor))
                yield StoppedShortEvent(actor, event.place)
                return
            step = (PassThroughEvent if number < len(directions) else GoEvent)(actor, direction)
            expected = step.way.to if step.way is not None else None
            yield step


class PlayerTravel(Listener):
    set_off = Message("{actor} [set] off for {place:name}")
    stopped_short = Report(StoppedShortEvent, "{actor} [stop] short of {place:name}", private=True)

    @report
    def tell_of_setting_off(self, event: SetOffEvent) -> None:
        """A passage may give the `total` minutes, since short legs tell of none."""
        total = route_minutes(event.actor, known_route(event.actor, event.place) or []) if self.world[PROSE] else 0
        self.tell(event.actor, self.set_off(total=total, target=event.place), event)
