"""What an element can get at from where it is."""

from collections.abc import Iterator

from ...world import WORN, Entity, Location
from ...world.perception import beyond, doors
from ...world.tops import on_top
from ...world.traits import BURNING, CLOSED, HELD
from ..space.positions import is_within
from .elements import BORNE_BY, CONDUCTED_BY, ELEMENTS, REACHES
from .flow import PUDDLE, puddle_in
from .liquids import counts_as

# Beyond so many minutes or metres, a way is a journey.
_LONGEST_STEP, _FARTHEST = 5, 100


def reached(holder: Entity, name: str) -> list[Entity]:
    """All else that an element gets at when it meets a thing or a place, each holder before its contents."""
    element = holder.world.named(ELEMENTS.name, name)
    reach = "surface" if element is None else element[REACHES]
    found = dict.fromkeys((holder, *doors(holder)))
    waiting = _laid_open(holder, reach)[::-1]
    while waiting:
        found[thing := waiting.pop()] = None
        waiting += _laid_open(thing, reach)[::-1]
    conductors = () if element is None else element[CONDUCTED_BY]
    waiting = list(found) if conductors else []
    while waiting:
        thing = waiting.pop()
        if any(counts_as(thing, quality) for quality in conductors):
            touched = [other for other in _touching(thing) if other not in found]
            found.update(dict.fromkeys(touched))
            waiting += touched
    return list(found)[1:]


def _laid_open(holder: Entity, reach: str) -> list[Entity]:
    things = [thing for thing in holder.contents if thing.section != "locations"]
    if holder.section == "locations" or reach == "all":
        return things
    if reach == "surface" or holder[CLOSED]:
        return [] if reach == "surface" else on_top(holder)
    return [thing for thing in things if _is_out(thing)] if holder.section == "characters" else things


def _is_out(carried: Entity) -> bool:
    """What is merely carried is in a pack or a pocket, where no flame can be."""
    return carried[WORN] is not None or carried[HELD] or carried[BURNING]


def _touching(thing: Entity) -> Iterator[Entity]:
    holder = thing.parent
    yield from _laid_open(thing, "open")
    if holder is None or thing.section == "locations":
        return
    if holder.section != "locations":
        yield holder
    elif thing[PUDDLE]:
        yield from _laid_open(holder, "open")
    elif (puddle := puddle_in(holder)) is not None:
        yield puddle


def open_ways(place: Entity) -> list[tuple[str, Location]]:
    """The neighbours that flames, liquids and air can pass to: no shut door, no condition and no journey between."""
    exits = place.exits.items() if isinstance(place, Location) else ()
    return [
        (direction, way.to)
        for direction, way in exits
        if way.to is not None
        and way.to is not place
        and not (way.if_ or way.refuse or (way.minutes or 0) > _LONGEST_STEP)
        and not (way.door is not None and way.door.exists and way.door[CLOSED])
        and is_within(place, way.to, _FARTHEST)
    ]


def sides_of(thing: Entity, holder: Entity | None) -> list[Entity]:
    """Where a thing in that holder is: for a door, the places at both ends of its exit."""
    return [] if holder is None else [holder, *beyond(thing, holder)]


def elements_on(thing: Entity) -> list[Entity]:
    """The elements that it passes to what it strikes."""
    return [one for one in thing.world.section(ELEMENTS.name) if any(map(thing.matches, one[BORNE_BY]))]
