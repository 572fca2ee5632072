from ...engine.parsing import Command
from ...events.items.inventory import InventoryEvent


class InventoryCommand(Command):
    """List what you carry."""

    keyword, aliases, category = "Inventory", ("i", "inv"), "Things"
    phrasings = ("check|show inventory",)
    examples = ("i",)
    event = InventoryEvent
