from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Number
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
        "tip {person}",
        "tip {person} {gold} gold|coins|coin",
        "donate {gold} gold|coins to {person}",
    )
    slots = {"person": PERSON, "gold": Number(10, 20, 50, what="amount")}
    assumed = ("person",)
    examples = ("bribe guard with 20 gold", "give 5 gold to beggar")
    event = BribeEvent

    def make(self, context: Context, **values: Any) -> Event:
        """A tip is one coin, unless it says more."""
        return BribeEvent(context.actor, values["person"], values.get("gold", 1))
