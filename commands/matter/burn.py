from ...engine.parsing import Command, Things
from ...engine.systems.matter.fire import FIRE, FLAMMABLE, OILY, STEADY, is_flame
from ...engine.systems.matter.liquids import LIQUID, counts_as
from ...engine.systems.matter.reactions import reactions_to
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING
from ...events.matter.burn import BurnEvent
from ..liquids.slots import Source


def _would_catch(actor: Character, thing: Entity) -> int:
    is_fuel = counts_as(thing, FLAMMABLE.name) or thing[OILY]
    melts = thing.section == "things" and any(one.becomes for one, _ in reactions_to(thing, FIRE, 2))
    return (not thing[BURNING] and (is_fuel or (melts and not thing[LIQUID]))) * (1 + thing[STEADY])


class BurnCommand(Command):
    """Set fire to something, or heat it."""

    keyword, aliases, category = "Burn", ("light", "ignite", "kindle"), "Matter"
    syntax = ("{item}", "{item} with|from {tool}")
    phrasings = (
        "set fire to {item}",
        "heat|melt|thaw|boil|toast|roast|scorch {item}",
        "heat|melt|thaw|boil|toast|roast|scorch {item} with|over|on|at|in|using {tool}",
        "set {item} alight|ablaze",
        "set {item} on fire",
        "torch {item}",
        "burn|light {item} at|on|in|using {tool}",
        "melt|burn a hole in|through {item}",
        "melt|burn through {item}",
    )
    slots = {"item": Source(_would_catch), "tool": Things(lambda actor, thing: is_flame(thing))}
    examples = ("burn table with torch", "light candle", "melt ice")
    event = BurnEvent
