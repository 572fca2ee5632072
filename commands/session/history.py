from ...engine.parsing import Command, Number
from ...events.session.history import HistoryEvent


class HistoryCommand(Command):
    """List your last commands in this game."""

    keyword, aliases, category = "History", ("hist",), "Game"
    phrasings = ("history|hist {count}",)
    slots = {"count": Number(5, 50, 100)}
    examples = ("history", "history 5")
    event = HistoryEvent
