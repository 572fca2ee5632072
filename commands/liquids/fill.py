from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Command, Context, Things, Unclear
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.food import REFILLS
from ...engine.systems.matter.fire import is_large
from ...engine.systems.matter.liquids import ENDLESS, LIQUID, room_in
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.traits import CLOSED, FIXED
from ...events.liquids.fill import FillEvent
from .slots import Contents, Source, has_room

# In millilitres. Nobody who asks for water means a vessel that could not then be lifted.
_MOST_TO_CARRY = 30_000


def _supply(actor: Character, thing: Entity) -> int:
    if thing[REFILLS]:
        return 1
    is_free = bool(thing[LIQUID]) and carrier_of(thing) in (None, actor)
    # Nobody who says "fill kettle" means from the carton of milk, or from the fire extinguisher.
    is_special = (thing[CLOSED] and not is_large(thing)) or thing.matches("tool")
    is_free = is_free and not (is_special and actor.world[IDIOMS])
    return is_free * (1 + (not thing.is_within(actor)) + thing[ENDLESS])


def _is_standing(actor: Character, thing: Entity) -> bool:
    """To take the water of a well is to draw it, but to take the ale is to take its mug."""
    return thing[FIXED]


class FillCommand(Command):
    """Fill a vessel from a well, a puddle or another vessel."""

    keyword, aliases, category = "Fill", ("refill",), "Liquids"
    syntax = ("{vessel} from|with|at {source}",)
    phrasings = ("draw|take|get|fetch|collect {liquid}", "draw|take|get|fetch|collect {liquid} in|into|with {vessel}")
    slots = {"vessel": Things(has_room), "source": Source(_supply), "liquid": Contents(_is_standing)}
    assumed = ("source",)
    examples = ("fill pail from well",)
    event = FillEvent
    is_told_back = True

    no_vessel = Message("You have nothing to hold it")

    def make(self, context: Context, **values: Any) -> Event:
        source = values.get("source") or values["liquid"]
        vessels = [one for _, one in self.slots["vessel"].choices(context) if not one[FIXED]]
        vessels = [one for one in vessels if not (context.world[IDIOMS] and one.matches("tool"))]
        handy = (one for one in vessels if one.is_within(context.actor) or room_in(one) <= _MOST_TO_CARRY)
        if (vessel := values.get("vessel") or next(handy, None)) is None:
            raise Unclear(self.no_vessel())
        return FillEvent(context.actor, vessel, source)
