from ...engine.parsing import Command
from ...events.gear.gear import GearEvent


class GearCommand(Command):
    """List your 14 slots and what is in each."""

    keyword, aliases, category = "Gear", ("equipment",), "Gear"
    examples = ("gear",)
    event = GearEvent
