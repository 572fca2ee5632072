"""What a pack's words can ask about the map and the hour, and how a thing is listed."""

from collections.abc import Mapping

from ...world import PHYSICAL, Condition, Entity, Field, Location, Prose, Query, Relation
from ...world.perception import is_lit, shown
from ...world.references import If, Say
from ...world.traits import HIDDEN
from ..time.calendar import minute_of_day
from .groups import made_with
from .scopes import Personal

LISTED: Field[Prose | None] = Field(
    "listed", None, Say(), "A line of its own where a place lists it. If that comes to nothing, it is listed as usual."
)
REVISITED: Field[Prose | None] = Field(
    "revisited",
    None,
    Say(),
    'What stands for its description when one comes back. "look" gives the whole.',
    on="locations",
)
CALLED: Field[Prose | None] = Field(
    "called", None, Say("name"), 'Its name as things stand, as in "{if empty}empty {end}{name}".', on=PHYSICAL
)
PRESENT: Field[Condition | None] = Field(
    "present", None, If(), 'It is in every place of which this holds, as in "place is outdoors and night".'
)
AFAR: Field[Condition | None] = Field(
    "afar", None, If(), "While this holds, the actor can see it and speak to it from elsewhere.", on=PHYSICAL
)
# The definitions of those that have been anywhere yet.
FURNISHED: Field[frozenset[str]] = Field("furnished", frozenset(), on="world")
# How often each character has come here. It is kept only in a game that asks.
ARRIVALS: Field[Mapping[Entity, int]] = Field("arrivals", {}, on="locations")


def in_the_distance(actor: Entity) -> list[Entity]:
    """What is elsewhere, but can be named. A place stands for all that can be seen in it."""
    made = (one for one in made_with(actor.world, AFAR) if one.place is not actor.place)
    found = [one for one in made if (test := one[AFAR]) and test.holds({"self": one, "actor": actor})]
    for one in found:
        found += shown(one, actor) if is_lit(one) else ()
    return [one for one in dict.fromkeys(found) if one.section != "locations" and not one[HIDDEN]]


def _visits(place: Entity, actor: Entity | None = None) -> int:
    place = place.place or place
    return 0 if actor is None else place[ARRIVALS].get(actor, 0)


def passable_ways(one: Entity, actor: Entity | None) -> dict[str, Entity]:
    place = one.place
    ways = place.ways(actor or one) if isinstance(place, Location) else {}
    return {name: way.to for name, way in ways.items() if way.is_apparent and way.to is not None}


def _ways(one: Entity, actor: Entity | None = None) -> tuple[str, ...]:
    return tuple(passable_ways(one, actor))


def _neighbours(one: Entity, actor: Entity | None = None) -> tuple[Entity, ...]:
    return tuple(dict.fromkeys(passable_ways(one, actor).values()))


def _is_next_to(one: Entity, like: Entity | str) -> bool:
    return any(
        thing.is_a(like) for place in passable_ways(one, None).values() for thing in (place, *place.descendants())
    )


VISITS = Personal("visits", _visits, "How often the actor has come to this place, this time included.")
WAYS = Personal("ways", _ways, "The directions of the exits there.")
NEIGHBOURS = Personal("neighbours", _neighbours, "The places that the exits there lead to.")
NEXT_TO = Relation("next to", _is_next_to, "An exit leads from where it is to the other, or to where one of those is.")
TIME = Query("time", lambda one: "{}:{:02}".format(*divmod(minute_of_day(one.world), 60)), "Such as 21:15.")
