from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from ...engine.bus import Listener, Message, Phrase, check, effect, report
from ...engine.systems.places.drawing import draw
from ...engine.systems.places.visits import MappedPlace, has_visited
from ...engine.world import Character, Location
from ...events.places.map import MapEvent, MapShownEvent

_NEARBY = 15


class Map(Listener):
    @check("{actor} [are] nowhere that a map could show")
    def actor_is_somewhere(self, event: MapEvent) -> bool:
        return isinstance(event.actor.place, Location)

    @effect
    def survey(self, event: MapEvent) -> None:
        actor, here = event.actor, event.actor.place
        assert isinstance(here, Location)
        if event.whole:
            everywhere = (one for one in self.world.section("locations") if isinstance(one, Location))
            self.post(MapShownEvent(actor, tuple(_explored(actor, chain([here], everywhere))), False))
        else:
            places = tuple(islice(_explored(actor, iter([here])), _NEARBY + 1))
            self.post(MapShownEvent(actor, places[:_NEARBY], len(places) > _NEARBY))


def _explored(actor: Character, starts: Iterator[Location]) -> Iterator[MappedPlace]:
    """The visited places that can be walked to from each start, the nearest first."""
    seen: set[Location] = set()
    for start in starts:
        waiting = deque([start] if has_visited(actor, start) else [])
        while waiting:
            if (place := waiting.popleft()) not in seen:
                seen.add(place)
                ways = {
                    direction: way.to if way.to is not None and has_visited(actor, way.to) else None
                    for direction, way in place.ways(actor).items()
                    if way.is_apparent
                }
                yield MappedPlace(place, tuple(ways.items()))
                waiting += (to for to in ways.values() if to is not None)


class PlayerMap(Listener):
    row = Message("{row:drawing}")
    here = Message("{place:name} (you are here): {ways}")
    elsewhere = Message("{place:name}: {ways}")
    known = Message("{direction:exit} to {to:name}")
    unknown = Message("{direction:exit} unexplored")
    no_ways = Message("no exits")
    more = Message('There is more, which "map all" lists')

    @report
    def show(self, event: MapShownEvent) -> None:
        for row in draw(event.places):
            self.tell(event.actor, self.row(row=row))
        for at, mapped in enumerate(event.places):
            ways = [self._way(direction, to) for direction, to in mapped.ways] or [self.no_ways()]
            self.tell(event.actor, (self.elsewhere if at else self.here)(place=mapped.place, ways=ways))
        if event.partial:
            self.tell(event.actor, self.more())

    def _way(self, direction: str, to: Location | None) -> Phrase:
        return self.unknown(direction=direction) if to is None else self.known(direction=direction, to=to)
