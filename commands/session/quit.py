from ...engine.parsing import Command
from ...events.session.quit import QuitEvent


class QuitCommand(Command):
    """Stop playing."""

    keyword, aliases, category = "Quit", ("q",), "Game"
    examples = ("quit",)
    event = QuitEvent
