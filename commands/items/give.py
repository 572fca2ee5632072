from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...events.items.give import GiveEvent
from .drop import carried, in_inventory


def someone_else(actor: Character, thing: Entity) -> bool:
    return isinstance(thing, Character) and thing is not actor


class GiveCommand(Command):
    """Hand something to someone."""

    keyword, aliases, category = "Give", ("offer", "hand"), "Things"
    syntax = ("{item} to {recipient}",)
    phrasings = (
        "give|offer|hand {recipient} {item}",
        "feed|return|present|deliver|lend|pass|throw|toss|bring {item} to {recipient}",
        "feed {recipient} {item}",
        "feed {recipient} with {item}",
        "share {item} with {recipient}",
        "bribe {recipient} with {item}",
        "hand|give over|back {item} to {recipient}",
        "hand {item} over to {recipient}",
    )
    slots = {"item": Things(carried, many=True, swept=in_inventory), "recipient": Things(someone_else)}
    assumed = ("recipient",)
    examples = ("give coin to guard", "give guard the coin")
    event = GiveEvent
