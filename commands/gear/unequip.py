from ...engine.parsing import Command, Named, Things
from ...engine.systems.items.slots import SLOT_SYNONYMS, SLOTS_BY_NAME
from ...engine.world import WORN, Character
from ...events.gear.unequip import UnequipEvent


def filled_slots(actor: Character) -> dict[str, int]:
    gear = list(actor.gear)
    return {name: slot for name, slot in SLOTS_BY_NAME.items() if gear[slot] is not None}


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
