from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.crafting.lockpicking import SLENDER
from ...engine.systems.items.keys import fits
from ...engine.world import Character, Entity
from ...engine.world.traits import LOCKED
from ...events.crafting.pick import PickEvent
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

    def make(self, context: Context, **values: Any) -> Event:
        """Something slender that is not the key is meant as a pick."""
        item, key = values["item"], values.get("key")
        is_a_pick = key is not None and key[SLENDER] and not fits(key, item)
        return (PickEvent if is_a_pick else UnlockEvent)(context.actor, item, key)
