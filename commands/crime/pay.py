from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, FreeText
from ...events.crime.pay import PayEvent


class PayCommand(Command):
    """Pay what you owe: your bounty, to a guard or any lawful person."""

    keyword, category = "Pay", "Crime"
    phrasings = ("pay fine", "pay {what}")
    slots = {"what": FreeText("debt")}
    examples = ("pay fine",)
    event = PayEvent

    def make(self, context: Context, **values: Any) -> Event:
        return PayEvent(context.actor)
