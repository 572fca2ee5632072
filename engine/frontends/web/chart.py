"""The places that a character knows, set out on a grid."""

from ...systems.places.visits import has_visited
from ...workbench.layout import lay_out
from ...world import Character, Location
from .protocol import Place

# Only the nearest are drawn, so that a step costs the same in any size of world.
_MOST_PLACES, _MOST_FOR_AN_AUTHOR = 100, 1000

Ways = dict[Location, dict[str, Location | None]]


def chart(actor: Character, *, whole: bool = False) -> list[Place]:
    """The place where it stands is first. With `whole`, for an author, every place is known."""
    if not isinstance(here := actor.place, Location):
        return []
    ways = _everywhere(here) if whole else _explored(actor, here)
    if len(ways) == 1 and not ways[here]:
        return []
    # In the packs' order, so that the picture stays as it is wherever the character stands.
    cells = lay_out(sorted(ways, key=lambda place: place.serial), ways.__getitem__)
    index: dict[Location | None, int] = {place: at for at, place in enumerate(ways)}
    return [
        Place(place.name, *cells[place], [(way, index.get(to)) for way, to in exits.items()], _line(actor, place, ways))
        for place, exits in ways.items()
    ]


def _explored(actor: Character, here: Location) -> Ways:
    found: Ways = {}
    waiting, seen = [here], {here}
    for place in waiting:
        found[place] = {}
        for direction, way in place.ways(actor).items():
            if (to := way.to) is not None and way.is_apparent:
                if to not in seen and len(seen) < _MOST_PLACES and has_visited(actor, to):
                    seen.add(to)
                    waiting.append(to)
                found[place][direction] = to if to in seen else None
    return found


def _everywhere(here: Location) -> Ways:
    located = [one for one in here.world.section("locations") if isinstance(one, Location)]
    # A region only holds other places.
    regions = {one.parent for one in located}
    places = dict.fromkeys([here, *(one for one in located if one.exits or one not in regions)][:_MOST_FOR_AN_AUTHOR])
    return {
        place: {direction: way.to if way.to in places else None for direction, way in place.exits.items() if way.to}
        for place in places
    }


def _line(actor: Character, place: Location, ways: Ways) -> str:
    here = actor.place
    assert isinstance(here, Location)
    if place is here:
        return ""
    if not has_visited(actor, place):
        return f"@teleport {place.name}"
    return next((f"go {way}" for way, to in ways[here].items() if to is place), f"travel to {place.name}")
