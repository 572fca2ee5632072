from ...engine.parsing import Command, Things
from ...engine.world.traits import STOCKIST
from ...events.trade.sell import SellEvent
from ..items.drop import carried, in_inventory


class SellCommand(Command):
    """Sell something to a merchant."""

    keyword, category = "Sell", "Trade"
    syntax = ("{item}", "{item} to {merchant}")
    phrasings = ("sell {merchant} {item}",)
    slots = {
        "item": Things(carried, many=True, swept=in_inventory),
        "merchant": Things(lambda actor, thing: thing[STOCKIST] and thing is not actor),
    }
    examples = ("sell pelt", "sell pelt to Zul")
    event = SellEvent
