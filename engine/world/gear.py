"""The types of gear, the slots that they are worn in, and the races that every game has."""

from enum import IntEnum


class ItemType(IntEnum):
    HELMET = 0
    NECK = 1
    SHOULDERS = 2
    BACK = 3
    CHEST = 4
    WRIST = 5
    GLOVES = 6
    BELT = 7
    PANTS = 8
    BOOTS = 9
    RING = 10
    TRINKET = 11

    def __str__(self) -> str:
        return self.name.capitalize()

    @property
    def slots(self) -> tuple[int, ...]:
        """The slots that take this type, lower first."""
        return tuple(slot for slot, taken in enumerate(SLOT_TYPES) if taken is self)


SLOT_TYPES = (*list(ItemType)[:10], ItemType.RING, ItemType.RING, ItemType.TRINKET, ItemType.TRINKET)
RACES = ("Orc", "Troll", "Tauren", "Forsaken")
