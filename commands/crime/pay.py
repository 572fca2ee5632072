from ...engine.parsing import Command
from ...events.crime.pay import PayEvent


class PayCommand(Command):
    """Pay off your bounty, to a guard or any lawful person."""

    keyword, category = "Pay", "Crime"
    phrasings = ("pay fine|bounty|guard", "pay the|my fine|bounty|guard")
    examples = ("pay fine",)
    event = PayEvent
