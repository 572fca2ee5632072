from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Named, Things
from ...engine.systems.space.heights import HEIGHT, STANDS_ON, TOP
from ...engine.world import Character, Entity
from ...events.places.exit import ExitEvent
from ...events.places.go import GoEvent
from ...events.space.climb import ClimbEvent


def tall(actor: Character, thing: Entity) -> bool:
    return bool(thing[HEIGHT] or thing[TOP]) and thing is not actor.parent


class ClimbCommand(Command):
    """Climb anything with holds. A slip means a fall."""

    keyword, aliases, category = "Climb", ("scale",), "Places"
    syntax = ("{item}", "up|on|onto|over {item}", "{way}")
    phrasings = ("get down",)
    slots = {"item": Things(tall), "way": Named("direction", {}, {"up": "up", "down": "down"}, partial=False)}
    examples = ("climb oak", "climb down")
    event = ClimbEvent
    is_told_back = True

    def make(self, context: Context, **values: Any) -> Event:
        actor, way = context.actor, values.get("way", None if values else "down")
        if way is None:
            return ClimbEvent(actor, **values)
        if way == "down" and (actor.parent is not actor.place or actor[STANDS_ON]):
            return ExitEvent(actor)
        going, things = GoEvent(actor, way), [thing for thing in context.scope if tall(actor, thing)]
        return ClimbEvent(actor, things[0]) if way == "up" and going.way is None and len(things) == 1 else going
