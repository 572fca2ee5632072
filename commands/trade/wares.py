from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context
from ...events.trade.wares import WaresEvent
from .sell import SellCommand


class WaresCommand(Command):
    """See what is for sale here, and what you would be paid."""

    keyword, aliases, category = "Wares", ("shop", "list", "browse", "trade", "prices", "barter"), "Trade"
    phrasings = (
        "trade|barter|shop with {merchant}",
        "list|browse|see|show|x|examine wares|goods|stock",
        "look at wares|goods|stock",
        "buy from {merchant}",
        "show me your wares|goods|stock",
        "browse|shop {merchant}",
        "sell junk|loot",
        "sell my junk|loot",
    )
    slots = {"merchant": SellCommand.slots["merchant"]}
    examples = ("wares",)
    event = WaresEvent

    def make(self, context: Context, **values: Any) -> Event:
        return WaresEvent(context.actor)
