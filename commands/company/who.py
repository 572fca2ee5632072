from ...engine.parsing import Command
from ...events.company.who import WhoEvent


class WhoCommand(Command):
    """List the players who are in the world."""

    keyword, category = "Who", "Company"
    phrasings = ("who is online|playing|connected",)
    examples = ("who",)
    event = WhoEvent
