from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.trade.prices import seller_of
from ...events.trade.buy import BuyEvent


class BuyCommand(Command):
    """Buy something from a merchant."""

    keyword, aliases, category = "Buy", ("purchase",), "Trade"
    syntax = ("{item}",)
    phrasings = (
        "pay for {item}",
        "order {item}",
    )
    slots = {"item": Things(lambda actor, thing: seller_of(thing) not in (None, actor), many=True)}
    examples = ("buy rope", "buy 3 arrows")
    event = BuyEvent

    def make(self, context: Context, **values: Any) -> Event:
        return BuyEvent(context.actor, values["item"])
