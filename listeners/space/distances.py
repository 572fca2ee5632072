"""What distance adds to going and looking."""

from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.space.positions import ARMS_LENGTH, bearing, distance
from ...engine.systems.space.routes import travel_minutes
from ...events.places.examine import ExaminedEvent
from ...events.places.go import GoEvent, WentEvent


class Distances(Listener):
    @effect(order="early")
    def take_the_time_that_the_way_takes(self, event: GoEvent) -> None:
        # A follower's step is taken in its leader's time.
        if self.audience.is_played(event.actor) and (way := event.way) is not None:
            self.spend(travel_minutes(event.actor, event.actor.place or event.actor, way) - event.minutes)


class PlayerDistances(Listener):
    journey = Message("The way takes {minutes:time}")
    away = Message("{item:they} [are] {metres} metres {direction}")

    @report
    def tell_of_a_long_way(self, event: WentEvent) -> None:
        way = event.origin.exits.get(event.direction)
        if way is not None and (minutes := travel_minutes(event.actor, event.origin, way)) > 1:
            self.tell(event.actor, self.journey(minutes=minutes), event)

    @report(order="bearings")
    def tell_how_far(self, event: ExaminedEvent) -> None:
        actor, item = event.actor, event.item
        if (metres := distance(actor, item) or 0) > ARMS_LENGTH and item.place is actor.place:
            self.tell(actor, self.away(metres=round(metres), direction=bearing(actor, item)), event)
