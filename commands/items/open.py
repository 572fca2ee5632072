from ...engine.parsing import Command, Things
from ...engine.world.traits import CLOSED, OPENABLE
from ...events.items.open import OpenEvent


class OpenCommand(Command):
    """Open a door or a container."""

    keyword, category = "Open", "Things"
    syntax = ("{item}",)
    phrasings = (
        "open up {item}",
        "push|pull|slide|swing|throw|flip {item} open",
        "unwrap|uncover|uncork|unseal|unzip|unfold|unroll|unpack {item}",
    )
    slots = {"item": Things(lambda actor, thing: thing[OPENABLE] and thing[CLOSED], many=True)}
    examples = ("open chest",)
    event = OpenEvent
    is_told_back = True
