from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING
from ...events.liquids.amounts import counts_as
from ...events.matter.burn import BurnEvent, is_flame
from ...events.matter.fire import FLAMMABLE, OILY, STEADY
from ..liquids.slots import Source


def _would_catch(actor: Character, thing: Entity) -> int:
    return (not thing[BURNING] and (counts_as(thing, FLAMMABLE.name) or thing[OILY])) * (1 + thing[STEADY])


class BurnCommand(Command):
    """Set fire to something, or heat it."""

    keyword, aliases, category = "Burn", ("light", "ignite", "kindle"), "Matter"
    syntax = ("{item}", "{item} with|from {tool}")
    phrasings = (
        "set fire to {item}",
        "set fire to {item} with {tool}",
        "heat|melt|thaw|boil|dry {item}",
        "heat|melt|thaw|boil|dry {item} with|over|on|at {tool}",
    )
    slots = {"item": Source(_would_catch), "tool": Things(lambda actor, thing: is_flame(thing))}
    examples = ("burn table with torch", "light candle", "melt ice")
    event = BurnEvent
