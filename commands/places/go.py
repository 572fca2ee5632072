from ...engine.parsing import Command, Named
from ...engine.world import Character, Location
from ...engine.world.location import OPPOSITES, SHORT_DIRECTIONS
from ...events.places.go import GoEvent

_COMPASS = {**{direction: direction for direction in OPPOSITES}, **SHORT_DIRECTIONS}


def open_ways(actor: Character) -> dict[str, str]:
    place = actor.place
    exits = place.ways(actor) if isinstance(place, Location) else {}
    return {name: name for name, way in exits.items() if way.is_apparent}


def any_direction(actor: Character) -> dict[str, str]:
    place = actor.place
    return _COMPASS | {name: name for name in (place.exits if isinstance(place, Location) else ())}


class GoCommand(Command):
    """Leave by an exit. A direction alone, such as "north" or "n", is enough."""

    keyword, aliases, category = "Go", ("walk", "run", "head"), "Places"
    syntax = ("{direction}",)
    phrasings = ("{direction}", "go|walk to {direction}")
    slots = {"direction": Named("direction", open_ways, any_direction, partial=False)}
    examples = ("go north", "n")
    event = GoEvent
