from msgspec.structs import replace

from ...engine.bus import Listener, check, effect
from ...engine.systems.story.relations import MUTUAL, SINGLE, TEST, TIES, partners
from ...engine.world import Entity, Exit, Location
from ...engine.world.location import OPPOSITES
from ...events.story.links import (
    LinkedEvent,
    LinkEvent,
    RelatedEvent,
    RelateEvent,
    UnlinkedEvent,
    UnlinkEvent,
    UnrelatedEvent,
    UnrelateEvent,
)


class Relate(Listener):
    @check("That cannot be changed")
    def relation_can_change(self, event: RelateEvent | UnrelateEvent) -> bool:
        return event.relation[TEST] is None and event.thing.exists and event.other.exists

    @effect
    def relate(self, event: RelateEvent) -> None:
        thing, relation, other = event.thing, event.relation, event.other
        if other in partners(thing, relation):
            return
        for one, _ in self._ends(event) if relation[SINGLE] else ():
            for old in partners(one, relation):
                self.attempt(UnrelateEvent(one, relation, old))
        for one, partner in self._ends(event):
            one[TIES] = {**one[TIES], relation: (*partners(one, relation), partner)}
        self.post(RelatedEvent(thing, relation, other))

    @effect
    def unrelate(self, event: UnrelateEvent) -> None:
        relation = event.relation
        if event.other in partners(event.thing, relation):
            for one, partner in self._ends(event):
                one[TIES] = {**one[TIES], relation: tuple(old for old in partners(one, relation) if old is not partner)}
            self.post(UnrelatedEvent(event.thing, relation, event.other))

    def _ends(self, event: RelateEvent | UnrelateEvent) -> list[tuple[Entity, Entity]]:
        return [(event.thing, event.other), (event.other, event.thing)][: 1 + event.relation[MUTUAL]]


class Link(Listener):
    @check("No way can be made there")
    def both_ends_are_there(self, event: LinkEvent) -> bool:
        return event.origin.exists and event.to.exists and bool(event.direction)

    @effect
    def link(self, event: LinkEvent) -> None:
        """An exit that is turned keeps its door and its conditions, and its way back turns with it."""
        origin, direction, to = event.origin, event.direction, event.to
        way = origin.exits.get(direction) if event.back is False else self._remove_the_way_back(origin, direction)
        way = way or Exit()
        way = replace(way, to=to, back=event.back, door=event.door or way.door, refuse=way.if_ and way.refuse)
        origin.exits = {**origin.exits, direction: way}
        if event.back is not False:
            back = event.back if isinstance(event.back, str) else OPPOSITES.get(direction, origin.name.lower())
            to.exits = {**to.exits, back: Exit(origin, way.door, direction, minutes=way.minutes, tags=way.tags)}
        self.post(LinkedEvent(origin, direction, to))

    @effect
    def unlink(self, event: UnlinkEvent) -> None:
        if self._remove_the_way_back(event.origin, event.direction) is not None:
            _close(event.origin, event.direction)
            self.post(UnlinkedEvent(event.origin, event.direction))

    def _remove_the_way_back(self, origin: Location, direction: str) -> Exit | None:
        way = origin.exits.get(direction)
        if way is not None and way.to is not None and way.back is not False:
            leading = [name for name, other in way.to.exits.items() if other.to is origin]
            back = way.back if isinstance(way.back, str) else OPPOSITES.get(direction)
            if back in leading or len(leading) == 1:
                _close(way.to, back if back is not None and back in leading else leading[0])
        return way


def _close(place: Location, direction: str) -> None:
    place.exits = {name: way for name, way in place.exits.items() if name != direction}
