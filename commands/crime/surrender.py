from ...engine.parsing import Command
from ...events.crime.surrender import SurrenderEvent


class SurrenderCommand(Command):
    """Give yourself up, and serve time instead of paying."""

    keyword, aliases, category = "Surrender", ("yield",), "Crime"
    phrasings = ("give up", "go to jail|gaol")
    examples = ("surrender",)
    event = SurrenderEvent
