from ...engine.parsing import Command, Things
from ...engine.systems.matter.fire import is_ablaze
from ...engine.world.traits import BURNING
from ...events.matter.extinguish import ExtinguishEvent


class ExtinguishCommand(Command):
    """Put out a flame or a small fire."""

    keyword, aliases, category = "Extinguish", ("snuff", "douse"), "Matter"
    syntax = ("{item}",)
    phrasings = (
        "put|blow out {item}",
        "put|blow {item} out",
        "quench|smother {item}",
    )
    slots = {"item": Things(lambda actor, thing: thing[BURNING] + is_ablaze(thing))}
    examples = ("extinguish torch",)
    event = ExtinguishEvent
