from ...engine.parsing import Command, Things
from ...engine.systems.items.keys import KEY
from ...engine.world.traits import LOCKED
from ...events.items.lock import LockEvent
from .unlock import key_like


class LockCommand(Command):
    """Lock something with a key."""

    keyword, category = "Lock", "Things"
    syntax = ("{item}", "{item} with|using {key}")
    slots = {"item": Things(lambda actor, thing: thing[KEY] is not None and not thing[LOCKED]), "key": Things(key_like)}
    examples = ("lock door", "lock chest with iron key")
    event = LockEvent
