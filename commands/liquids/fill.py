from ...engine.parsing import Command, Things
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.food import REFILLS
from ...engine.systems.matter.liquids import ENDLESS, LIQUID
from ...engine.world import Character, Entity
from ...events.liquids.fill import FillEvent
from .slots import Source, has_room


def _supply(actor: Character, thing: Entity) -> int:
    if thing[REFILLS]:
        return 1
    is_free = bool(thing[LIQUID]) and carrier_of(thing) in (None, actor)
    return is_free * (1 + (not thing.is_within(actor)) + thing[ENDLESS])


class FillCommand(Command):
    """Fill a vessel from a well, a puddle or another vessel."""

    keyword, aliases, category = "Fill", ("refill",), "Liquids"
    syntax = ("{vessel} from|with|at {source}",)
    slots = {"vessel": Things(has_room), "source": Source(_supply)}
    assumed = ("source",)
    examples = ("fill pail from well",)
    event = FillEvent
