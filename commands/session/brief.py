from ...engine.parsing import Command
from ...events.session.brief import BriefEvent, VerboseEvent


class BriefCommand(Command):
    """Stop the offers that follow a command, such as what else to look at."""

    keyword, aliases, category = "Brief", ("superbrief", "terse"), "Game"
    examples = ("brief",)
    event = BriefEvent


class VerboseCommand(Command):
    """Have the offers that follow a command again."""

    keyword, aliases, category = "Verbose", ("normal",), "Game"
    examples = ("verbose",)
    event = VerboseEvent
