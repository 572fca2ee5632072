from ...engine.parsing import Command
from ...events.items.inventory import InventoryEvent


class InventoryCommand(Command):
    """List what you carry."""

    keyword, aliases, category, is_basic = "Inventory", ("i", "inv"), "Things", True
    phrasings = (
        "check|show|list|x|examine inventory|inv",
        "take inventory",
        "i|inv|inventory wide|tall",
        "what am i carrying|holding|wearing",
        "what do i have",
        "check|open my inventory|pack|pockets",
    )
    examples = ("i",)
    event = InventoryEvent
