from ...engine.parsing import Command, Number
from ...events.talk.bribe import BribeEvent
from .topics import PERSON


class BribeCommand(Command):
    """Give someone gold, to raise their regard."""

    keyword, category = "Bribe", "People"
    syntax = ("{person} with {gold} gold|coins", "{person} with {gold}", "{person} {gold} gold|coins")
    phrasings = (
        "give|pay|offer {gold} gold|coins|coin to {person}",
        "give|pay|offer {person} {gold} gold|coins|coin",
        "give|offer {person} gold|money|coins {gold}",
        "give|offer {person} some gold|money|coins {gold}",
        "give|offer gold|money|coins to {person} {gold}",
        "donate {gold} gold|coins to {person}",
    )
    slots = {"person": PERSON, "gold": Number(10, 20, 50, what="amount")}
    assumed = ("person",)
    examples = ("bribe guard with 20 gold", "give 5 gold to beggar")
    event = BribeEvent
