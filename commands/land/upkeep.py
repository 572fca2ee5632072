from ...engine.parsing import Command
from ...events.land.upkeep import UpkeepEvent


class UpkeepCommand(Command):
    """Pay the overdue upkeep of the plot where you stand."""

    keyword, category = "Upkeep", "Land"
    phrasings = ("pay upkeep|rent", "pay the|my upkeep|rent")
    examples = ("pay upkeep",)
    event = UpkeepEvent
