"""What a pack's words can ask about the map and the hour, and how a thing is listed."""

from collections.abc import Mapping

from ...world import Condition, Entity, Field, Location, Prose, Query, Relation
from ...world.references import If, Say
from ..time.calendar import minute_of_day
from .scopes import Personal

LISTED: Field[Prose | None] = Field(
    "listed", None, Say(), "A line of its own where a place lists it. If that comes to nothing, it is listed as usual."
)
PRESENT: Field[Condition | None] = Field(
    "present", None, If(), 'It is in every place of which this holds, as in "place is outdoors and night".'
)
# The definitions of those that have been anywhere yet.
FURNISHED: Field[frozenset[str]] = Field("furnished", frozenset(), on="world")
# How often each character has come here. It is kept only in a game that asks.
ARRIVALS: Field[Mapping[Entity, int]] = Field("arrivals", {}, on="locations")


def _visits(place: Entity, actor: Entity | None = None) -> int:
    place = place.place or place
    return 0 if actor is None else place[ARRIVALS].get(actor, 0)


def _open_ways(one: Entity, actor: Entity | None) -> dict[str, Entity]:
    place = one.place
    ways = place.ways(actor or one) if isinstance(place, Location) else {}
    return {name: way.to for name, way in ways.items() if way.is_apparent and way.to is not None}


def _ways(one: Entity, actor: Entity | None = None) -> tuple[str, ...]:
    return tuple(_open_ways(one, actor))


def _neighbours(one: Entity, actor: Entity | None = None) -> tuple[Entity, ...]:
    return tuple(dict.fromkeys(_open_ways(one, actor).values()))


def _is_next_to(one: Entity, like: Entity | str) -> bool:
    return any(thing.is_a(like) for place in _open_ways(one, None).values() for thing in (place, *place.descendants()))


VISITS = Personal("visits", _visits, "How often the actor has come to this place, this time included.")
WAYS = Personal("ways", _ways, "The directions of the exits there.")
NEIGHBOURS = Personal("neighbours", _neighbours, "The places that the exits there lead to.")
NEXT_TO = Relation("next to", _is_next_to, "An exit leads from where it is to the other, or to where one of those is.")
TIME = Query("time", lambda one: "{}:{:02}".format(*divmod(minute_of_day(one.world), 60)), "Such as 21:15.")
