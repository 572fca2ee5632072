from ...engine.parsing import Command, Number
from ...events.talk.bribe import BribeEvent
from .topics import PERSON


class BribeCommand(Command):
    """Give someone gold, to raise their regard."""

    keyword, category = "Bribe", "People"
    syntax = ("{person} with {gold} gold|coins", "{person} with {gold}", "{person} {gold} gold|coins")
    phrasings = ("give|pay|offer {gold} gold|coins to {person}", "give|pay|offer {person} {gold} gold|coins")
    slots = {"person": PERSON, "gold": Number(10, 20, 50)}
    examples = ("bribe guard with 20 gold", "give 5 gold to beggar")
    event = BribeEvent
