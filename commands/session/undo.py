from ...engine.parsing import Command
from ...events.session.undo import UndoEvent


class UndoCommand(Command):
    """Take back the last turn that changed anything."""

    keyword, category = "Undo", "Game"
    examples = ("undo",)
    event = UndoEvent
