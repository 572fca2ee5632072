from ...engine.parsing import Command
from ...events.session.saves import SavesEvent


class SavesCommand(Command):
    """List the games that you have saved under a name."""

    keyword, category = "Saves", "Game"
    phrasings = ("list saves",)
    examples = ("saves",)
    event = SavesEvent
