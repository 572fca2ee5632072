from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, Named, Unclear
from ...engine.parsing.directions import any_direction
from ...engine.systems.places.ways import open_exits, way_in, way_out, way_to
from ...engine.world import Character
from ...engine.world.traits import CONTAINER, ENTERABLE
from ...events.places.go import GoEvent


def open_ways(actor: Character) -> dict[str, str]:
    return {name: name for name in open_exits(actor)}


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
        "crawl|step|march|hurry|wander|stroll {direction}",
        "take|follow the {direction} exit|path|road|door|way",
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
