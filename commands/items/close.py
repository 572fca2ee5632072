from ...engine.parsing import Command, Things
from ...engine.world.traits import CLOSED, OPENABLE
from ...events.items.close import CloseEvent


class CloseCommand(Command):
    """Shut a door or a container."""

    keyword, aliases, category = "Close", ("shut",), "Things"
    syntax = ("{item}",)
    phrasings = ("push|pull|slide|swing {item} shut|closed",)
    slots = {"item": Things(lambda actor, thing: thing[OPENABLE] and not thing[CLOSED], many=True)}
    examples = ("close door",)
    event = CloseEvent
    is_told_back = True
