from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, Named, Unclear
from ...engine.systems.places.ways import open_exits, way_in, way_out, way_to
from ...engine.world import Character, Location
from ...engine.world.location import OPPOSITES, SHORT_DIRECTIONS
from ...engine.world.traits import CONTAINER, ENTERABLE
from ...events.places.go import GoEvent

_OTHER_WORDS = {"upstairs": "up", "downstairs": "down", "indoors": "in", "outdoors": "out"}
_LONG_FORMS = {f"{way}{ending}": way for way in OPPOSITES for ending in ("ward", "wards")}
_IN_TWO = {f"{way[:5]}{gap}{way[5:]}": way for way in OPPOSITES if way[5:] for gap in " -"}
_COMPASS = {**{way: way for way in OPPOSITES}, **SHORT_DIRECTIONS, **_OTHER_WORDS, **_LONG_FORMS, **_IN_TWO}


def open_ways(actor: Character) -> dict[str, str]:
    return {name: name for name in open_exits(actor)}


def any_direction(actor: Character) -> dict[str, str]:
    place = actor.place
    return _COMPASS | {name: name for name in (place.exits if isinstance(place, Location) else ())}


class GoCommand(Command):
    """Leave by an exit. A direction alone, such as "north" or "n", is enough."""

    keyword, aliases, category, is_basic = "Go", ("walk", "run", "head"), "Places", True
    syntax = ("{direction}",)
    phrasings = (
        "{direction}",
        "go|walk|head to|back|further|on {direction}",
        "continue|proceed|move|travel|return|ride|row|swim|cross {direction}",
        "go|walk|head|turn back",
        "back|return",
    )
    slots = {"direction": Named("direction", open_ways, any_direction, partial=False)}
    examples = ("go north", "n", "go back")
    event = GoEvent

    which_way = Message("Choose which way you mean")
    no_way_back = Message("There is no plain way back from here: name a direction")

    def make(self, context: Context, **values: Any) -> Event:
        direction = values.get("direction") or (context.came_from and way_to(context.actor, context.came_from))
        if not direction:
            raise Unclear(self.no_way_back())
        actor = context.actor
        event, is_vague = GoEvent(actor, direction), direction in ("in", "out") and actor.parent is actor.place
        is_vague = is_vague and not (event.way or (way_in if direction == "in" else way_out)(actor))
        if (
            is_vague
            and len(ways := open_ways(actor)) > 1
            and not any(thing[ENTERABLE] and thing[CONTAINER] for thing in context.scope)
        ):
            raise Unclear(self.which_way(), [Choice(name, GoEvent(actor, name)) for name in ways])
        return event
