from ...engine.parsing import Command, Named, Things
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.slots import SLOT_SYNONYMS, SLOTS_BY_NAME
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import WORN, Character, Entity, Item
from ...events.gear.equip import EquipEvent


def wearable(actor: Character, thing: Entity) -> int:
    if thing[Item.type] is None or thing[WORN] is not None or carrier_of(thing) not in (None, actor):
        return 0
    return 1 + thing.is_within(actor)


def _is_attire(actor: Character, thing: Entity) -> bool:
    """A duvet can be worn, but is no part of getting dressed."""
    return bool(wearable(actor, thing)) and not (actor.world[IDIOMS] and thing.matches("textile"))


class EquipCommand(Command):
    """Put on a piece of gear."""

    keyword, aliases, category = "Equip", ("wear", "don", "eq"), "Gear"
    syntax = ("{item}", "{item} to|in|on|as {slot}", "{item} to|in slot {slot}")
    phrasings = (
        "put on {item}",
        "put {item} on",
        "try on {item}",
        "try {item} on",
        "wrap {item} around|round me|myself",
    )
    slots = {"item": Things(wearable, many=True, swept=_is_attire), "slot": Named("slot", SLOTS_BY_NAME, SLOT_SYNONYMS)}
    examples = ("equip iron helm", "put on cloak", "equip ring to higher ring")
    event = EquipEvent
