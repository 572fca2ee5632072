from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...engine.world.traits import LOCKED
from ...events.items.unlock import UnlockEvent
from .drop import carried


def key_like(actor: Character, thing: Entity) -> int:
    """By its name alone: which key fits is for the player to find out."""
    return carried(actor, thing) + 2 * ("key" in thing.name.lower())


class UnlockCommand(Command):
    """Unlock something with a key."""

    keyword, category = "Unlock", "Things"
    syntax = ("{item}", "{item} with|using {key}")
    phrasings = ("unchain|unbolt|unlatch|free {item}",)
    slots = {"item": Things(lambda actor, thing: thing[LOCKED]), "key": Things(key_like)}
    examples = ("unlock door", "unlock chest with iron key")
    event = UnlockEvent
