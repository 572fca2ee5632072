"""The names of the gear slots, and whose turn it is among rings and trinkets."""

from ...world import SLOT_TYPES, Field, ItemType

# For each type with two slots: whether the next replacement takes the higher one.
TURNS = {
    ItemType.RING: Field("ring_turn", False, on="characters"),
    ItemType.TRINKET: Field("trinket_turn", False, on="characters"),
}


def slot_name(slot: int) -> str:
    kind = SLOT_TYPES[slot]
    return f"{('lower ', 'higher ')[kind.slots.index(slot)] if len(kind.slots) > 1 else ''}{kind.name.lower()}"


SLOTS_BY_NAME = {slot_name(slot): slot for slot in range(len(SLOT_TYPES))}
SLOT_SYNONYMS = {
    **{str(slot): slot for slot in range(len(SLOT_TYPES))},
    **{
        name: slot
        for slot, kind in enumerate(SLOT_TYPES)
        for at in [kind.slots.index(slot)]
        if len(kind.slots) > 1
        for name in (f"{kind} {at + 1}", f"{('first', 'second')[at]} {kind}")
    },
}
