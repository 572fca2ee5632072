from ...engine.parsing import Command, Things
from ...events.items.read import TEXT, ReadEvent


class ReadCommand(Command):
    """Read what is written on something."""

    keyword, category = "Read", "Things"
    syntax = ("{item}",)
    phrasings = ("consult|peruse {item}",)
    slots = {"item": Things(lambda actor, thing: thing[TEXT] is not None)}
    examples = ("read notice",)
    event = ReadEvent
