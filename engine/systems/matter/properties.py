"""Size, weight and hardness. A thing that states nothing, not even a material, has none of them."""

from typing import Any

from ...world import PHYSICAL, Entity, Field, Query, Tag
from ...world.reading import Reader
from ...world.shapes import Choice, Number, Schema, Shape
from ...world.traits import FIXED, MATERIAL, STACKS
from .liquids import CAPACITY, LITRE, volume_of

_SIZES = Choice({"tiny": 0.02, "small": 0.5, "medium": 5, "large": 50, "huge": 500})
# An edge is of some use even if the pack never says what it is made of.
_HARDNESS_OF_AN_EDGE = 8


class _Size(Shape[float]):
    litres = Number(0)

    def read(self, raw: Any, reader: Reader) -> float:
        is_word = isinstance(raw, str) and raw.strip()[:1].isalpha()
        size: float = (_SIZES if is_word else self.litres).read(raw, reader)
        return size

    def check(self, value: Any, world: Any) -> float:
        size: float = self.litres.check(value, world)
        return size

    def schema(self) -> Schema:
        return {"type": ["number", "string"], "examples": list(_SIZES.options)}


SIZE: Field[float | None] = Field("size", None, _Size(), "Its bulk: litres, or tiny, small, medium, large or huge.")
WEIGHT: Field[float | None] = Field("weight", None, Number(0), "Kilograms. Left out, it is size times density.")
DENSITY: Field[float] = Field("density", 1, Number(0), "Kilograms for each litre of its size.")
HARDNESS: Field[float | None] = Field("hardness", None, Number(0), "The strength that a blow must exceed to mark it.")
LIFTS: Field[float] = Field("lifts", 60, Number(0), "The most kilograms it can pick up at once.", on="characters")
SHARP = Tag("sharp", "It can cut.")
WET = Tag("wet", "It is soaked, until it dries.", on=PHYSICAL)


def size_of(thing: Entity) -> float:
    """Litres."""
    if (size := thing[SIZE]) is not None:
        return size
    if thing[MATERIAL] is None:
        return 0
    is_built_in = thing[FIXED] or thing.section != "things"
    return _SIZES.options["large" if is_built_in else "tiny" if thing[STACKS] else "small"]


def weight_of(thing: Entity) -> float:
    """Kilograms, with all that it holds."""
    total = 0.0
    for part in (thing, *thing.descendants()):
        weight = part[WEIGHT]
        total += (size_of(part) * part[DENSITY] if weight is None else weight) + volume_of(part) / LITRE
    return total


def hardness_of(thing: Entity) -> float:
    """From 0 for cloth, through 2 for wood, to 8 for iron."""
    hardness = thing[HARDNESS]
    return _HARDNESS_OF_AN_EDGE * thing[SHARP] if hardness is None else hardness


def capacity_of(holder: Entity) -> float | None:
    """The litres of things that it has room for, or None for any amount."""
    capacity = holder[CAPACITY]
    return holder[SIZE] if capacity is None else capacity


def force_of(tool: Entity | None) -> int:
    """The strength of a blow or a cut with it, or with bare hands."""
    if tool is None:
        return 1
    hardness = hardness_of(tool)
    heft = sum(weight_of(tool) >= kilograms for kilograms in (2, 6, 15))
    return 1 + int(hardness / 2 + min(heft, hardness))


ITS_SIZE = Query("size", size_of, "Its bulk in litres.")
ITS_WEIGHT = Query("weight", weight_of, "Its kilograms, with all that it holds.")
ITS_HARDNESS = Query("hardness", hardness_of, "The strength that a blow must exceed to mark it.")

DIGS = Tag("digs", "It is made for digging, and does so with three more strength.")
