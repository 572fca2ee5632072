from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Named, Things
from ...engine.systems.items.slots import SLOT_SYNONYMS, SLOTS_BY_NAME
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import WORN, Character, Entity, Item
from ...events.gear.unequip import UnequipEvent
from ...events.items.take import TakeEvent


def filled_slots(actor: Character) -> dict[str, int]:
    gear = list(actor.gear)
    return {name: slot for name, slot in SLOTS_BY_NAME.items() if gear[slot] is not None}


def _is_never_worn(item: Entity) -> bool:
    return item[Item.type] is None or not (item.matches("clothing") or item.matches("armour"))


class UnequipCommand(Command):
    """Take off a piece of gear, by its name or its slot."""

    keyword, aliases, category = "Unequip", ("remove", "doff", "uneq"), "Gear"
    syntax = ("{item}", "{slot}", "slot {slot}")
    phrasings = ("take off {item}", "take {item} off")
    slots = {
        "item": Things(lambda actor, thing: thing.parent is actor and thing[WORN] is not None, many=True),
        "slot": Named("slot", filled_slots, SLOTS_BY_NAME | SLOT_SYNONYMS),
    }
    examples = ("unequip iron helm", "take off ring", "unequip 0")
    event = UnequipEvent

    def make(self, context: Context, **values: Any) -> Event:
        """To remove what nobody could wear is to take it."""
        item, actor = values.get("item"), context.actor
        is_loose = item is not None and context.world[IDIOMS] and not item.is_within(actor) and _is_never_worn(item)
        return TakeEvent(actor, item) if item and is_loose else UnequipEvent(actor, **values)
