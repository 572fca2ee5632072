from typing import Any

from ...engine.bus import Message
from ...engine.parsing import Command, Context, Retype, Unclear


class AgainCommand(Command):
    """Repeat your last command."""

    keyword, aliases, category = "Again", ("g",), "Game"
    examples = ("g",)
    nothing = Message("There is no command to repeat")

    def make(self, context: Context, **values: Any) -> Retype:
        if not context.last:
            raise Unclear(self.nothing())
        return Retype(context.last)
