from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.world import WORN, Character, Entity
from ...events.items.drop import DropEvent
from ...events.items.money import PutGoldEvent
from .money import Sum


def carried(actor: Character, thing: Entity) -> int:
    """What is in the inventory comes before what is worn, or is in something carried."""
    return 2 if in_inventory(actor, thing) else thing.is_within(actor)


def in_inventory(actor: Character, thing: Entity) -> bool:
    return thing.parent is actor and thing[WORN] is None


class DropCommand(Command):
    """Put something down."""

    keyword, aliases, category = "Drop", ("discard",), "Things"
    syntax = ("{item}",)
    phrasings = (
        "put|set|lay down {item}",
        "put|set|lay {item} down",
        "put|drop {item} on the ground|floor",
        "put|drop {item} on ground|floor",
        "leave|dump {item}",
        "let go of {item}",
        "drop|discard|leave {gold}",
    )
    slots = {"item": Things(carried, many=True, swept=in_inventory), "gold": Sum()}
    examples = ("drop lamp", "drop all")
    event = DropEvent

    def make(self, context: Context, **values: Any) -> Event:
        return (PutGoldEvent if "gold" in values else DropEvent)(context.actor, **values)
