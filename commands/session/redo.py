from ...engine.parsing import Command
from ...events.session.redo import RedoEvent


class RedoCommand(Command):
    """Bring back the turn that you have just undone."""

    keyword, category = "Redo", "Game"
    examples = ("redo",)
    event = RedoEvent
