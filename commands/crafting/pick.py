from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.crafting.lockpicking import SLENDER
from ...engine.systems.items.food import EDIBLE
from ...engine.world import Character, Entity
from ...engine.world.traits import LOCKED, OPENABLE
from ...events.crafting.pick import PickEvent
from ...events.items.take import TakeEvent


def _is_ripe(actor: Character, thing: Entity) -> bool:
    return thing.parent is not None and thing.parent.matches("plant") and thing[EDIBLE]


class PickCommand(Command):
    """Pick a lock with anything slender."""

    keyword, aliases, category = "Pick", ("lockpick",), "Crafting"
    syntax = ("{item}", "{item} with|using {tool}")
    phrasings = (
        "pick lock on|of {item}",
        "pick the lock on|of {item}",
        "pick lock on|of {item} with|using {tool}",
        "pick the lock on|of {item} with|using {tool}",
        "pick {item} lock",
    )
    slots = {
        "item": Things(lambda actor, thing: 2 * thing[LOCKED] or _is_ripe(actor, thing), many=True, swept=_is_ripe),
        "tool": Things(lambda actor, thing: thing[SLENDER]),
    }
    assumed = ("item",)
    examples = ("pick chest", "pick door with hairpin")
    event = PickEvent

    def make(self, context: Context, **values: Any) -> Event:
        """A flower is picked too."""
        is_a_lock = "tool" in values or values["item"][OPENABLE] or values["item"][LOCKED]
        return (PickEvent if is_a_lock else TakeEvent)(context.actor, **values)
