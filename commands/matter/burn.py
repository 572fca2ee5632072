from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING
from ...events.liquids.amounts import LIQUID, counts_as
from ...events.matter.burn import BurnEvent, is_flame
from ...events.matter.expose import ExposeEvent
from ...events.matter.fire import FIRE, FLAMMABLE, OILY, STEADY
from ...events.matter.reactions import reactions_to
from ..liquids.slots import Source


def _would_catch(actor: Character, thing: Entity) -> int:
    is_fuel = counts_as(thing, FLAMMABLE.name) or thing[OILY]
    melts = thing.section == "things" and any(one.becomes for one, _ in reactions_to(ExposeEvent(thing, FIRE, 2)))
    return (not thing[BURNING] and (is_fuel or (melts and not thing[LIQUID]))) * (1 + thing[STEADY])


class BurnCommand(Command):
    """Set fire to something, or heat it."""

    keyword, aliases, category = "Burn", ("light", "ignite", "kindle"), "Matter"
    syntax = ("{item}", "{item} with|from {tool}")
    phrasings = (
        "set fire to {item}",
        "set fire to {item} with {tool}",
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
