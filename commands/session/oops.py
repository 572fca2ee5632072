from typing import Any

from ...engine.bus import Message
from ...engine.parsing import Command, Context, FreeText, Retype, Unclear


class OopsCommand(Command):
    """Correct the word that was not understood in your last line."""

    keyword, aliases, category = "Oops", ("o",), "Game"
    syntax = ("{word}",)
    slots = {"word": FreeText("right word")}
    examples = ("oops lantern",)
    nothing = Message("There is no word to correct")

    def make(self, context: Context, **values: Any) -> Retype:
        if context.slip is None:
            raise Unclear(self.nothing())
        return Retype(values["word"].join(context.slip))
