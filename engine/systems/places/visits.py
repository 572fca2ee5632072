"""Who has been where."""

from msgspec import Struct

from ...world import Character, Entity, Field, Location, Relation
from ...world.shapes import Whole
from ..space.routes import route

EXP_ON_ARRIVAL = Field("exp", 0, Whole(0), "Experience for a character's first arrival.", on="locations")
# Kept on the place, so that a step costs the same however much has been explored.
VISITORS: Field[frozenset[Entity]] = Field("visitors", frozenset(), on="locations")


def has_visited(actor: Entity, place: Entity | str) -> bool:
    """Where a character started counts as visited."""
    return isinstance(place, Location) and (actor.place is place or actor.home is place or actor in place[VISITORS])


VISITED = Relation("visited", has_visited, "The character has been to that location.")


def known_places(actor: Character) -> list[Entity]:
    """The places that it has visited, and those around them. A visit changes a place, so no other is looked at."""
    visited = [one for one in (actor.home, actor.place, *actor.world.changed) if one and has_visited(actor, one)]
    return sorted({one for place in visited for one in (place, *place.ancestors())}, key=lambda one: one.serial)


def known_route(actor: Character, to: Location) -> list[str] | None:
    """The quickest way through places that the actor has visited, if there is one."""
    if actor.place is None:
        return None
    return route(actor, actor.place, to, lambda place: place is to or has_visited(actor, place))


class MappedPlace(Struct, frozen=True):
    place: Location
    # Where each of its visible exits leads; None for a place that has not been visited.
    ways: tuple[tuple[str, Location | None], ...]
