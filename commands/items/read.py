from ...engine.parsing import Command, Things
from ...engine.systems.items.text import TEXT
from ...events.items.read import ReadEvent


class ReadCommand(Command):
    """Read what is written on something."""

    keyword, category = "Read", "Things"
    syntax = ("{item}",)
    phrasings = ("consult|peruse|decipher|translate|skim {item}",)
    slots = {"item": Things(lambda actor, thing: thing[TEXT] is not None)}
    examples = ("read notice",)
    event = ReadEvent
