from itertools import groupby

from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.places.visits import known_route
from ...engine.systems.space.routes import route_minutes
from ...events.places.route import RouteEvent, RouteShownEvent
from ...events.places.travel import TravelEvent


class Route(Listener):
    @check("{actor} [are] there already")
    def place_is_elsewhere(self, event: RouteEvent | TravelEvent) -> bool:
        return event.actor.place is None or not (event.actor.place is event.place or event.actor.is_within(event.place))

    @check("{actor} [know] of no open way from here to {place:name}")
    def way_is_known(self, event: RouteEvent | TravelEvent) -> bool:
        return known_route(event.actor, event.place) is not None

    @effect
    def find(self, event: RouteEvent) -> None:
        directions = tuple(known_route(event.actor, event.place) or ())
        self.post(RouteShownEvent(event.actor, event.place, directions, route_minutes(event.actor, directions)))


class PlayerRoute(Listener):
    way = Message("To reach {place:name}, go {legs}")
    long_way = Message("It takes {minutes:time}")
    leg = Message("{direction:exit}")
    long_leg = Message("{direction:exit} {count} times")

    @report
    def give_directions(self, event: RouteShownEvent) -> None:
        runs = ((direction, len(list(run))) for direction, run in groupby(event.directions))
        legs = [(self.leg if count == 1 else self.long_leg)(direction=way, count=count) for way, count in runs]
        self.tell(event.actor, self.way(legs=legs), event)
        if event.minutes > len(event.directions):
            self.tell(event.actor, self.long_way(), event)
