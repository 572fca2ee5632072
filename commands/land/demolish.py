from ...engine.parsing import Command, Things
from ...engine.systems.land.structures import BUILDABLE
from ...events.land.demolish import DemolishEvent


class DemolishCommand(Command):
    """Pull down a structure on your plot. What it held is left there."""

    keyword, category = "Demolish", "Land"
    syntax = ("{structure}",)
    phrasings = ("pull|tear|knock down {structure}", "dismantle|raze {structure}")
    slots = {"structure": Things(lambda actor, thing: thing[BUILDABLE])}
    examples = ("demolish hut",)
    event = DemolishEvent
