"""Positions are in metres from the parent's origin: east, north and up. A pack needs none."""

import math
from typing import Any

from ...world import PHYSICAL, Entity, Field
from ...world.reading import Reader
from ...world.shapes import Number, Schema, Shape, expected

Point = tuple[float, float, float]
ORIGIN: Point = (0, 0, 0)
# As far as can be walked in the longest action.
_METRES = Number(-2 * 10**7, 2 * 10**7)
_COMPASS = ("east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast")


class _Position(Shape[Point]):
    def read(self, raw: Any, reader: Reader) -> Point:
        if isinstance(raw, list):
            raw = [_METRES.read(part, reader) for part in raw]
        return self.check(raw, reader.world)

    def check(self, value: Any, world: Any) -> Point:
        if not isinstance(value, list | tuple) or len(value) not in (2, 3):
            raise expected("two or three numbers, as in [30, -5]", value)
        east, north, up = (_METRES.check(part, world) for part in (*value, 0)[:3])
        return east, north, up

    def schema(self) -> Schema:
        return {"type": "array", "items": _METRES.schema(), "minItems": 2, "maxItems": 3}


POSITION: Field[Point | None] = Field(
    "position", None, _Position(), "Metres east, north and up from its parent's origin.", on=PHYSICAL, until_moved=True
)


def siblings(a: Entity, b: Entity) -> tuple[Entity, Entity] | None:
    """The two, or those of their ancestors, that share a parent. None if one is or holds the other."""
    ours, theirs = [a, *a.ancestors()], [b, *b.ancestors()]
    while ours and theirs and ours[-1] is theirs[-1]:
        del ours[-1], theirs[-1]
    return (ours[-1], theirs[-1]) if ours and theirs else None


def offset(a: Entity, b: Entity) -> Point | None:
    """From `a` to `b`. A thing with no position is at the origin, but a location with none cannot be compared."""
    if a.parent is b.parent and a[POSITION] is b[POSITION] is None:
        return None
    pair = siblings(a, b)
    if pair is None:
        return None
    start, end = (one[POSITION] for one in pair)
    if (start is None and end is None) or any(one.section == "locations" and not one[POSITION] for one in pair):
        return None
    start, end = start or ORIGIN, end or ORIGIN
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def distance(a: Entity, b: Entity) -> float | None:
    """In metres; None where the packs do not say, which is never too far."""
    between = offset(a, b)
    return None if between is None else math.hypot(*between)


def bearing(a: Entity, b: Entity) -> str | None:
    """The direction in which `b` lies from `a`."""
    east, north, up = offset(a, b) or ORIGIN
    if abs(up) > math.hypot(east, north):
        return "up" if up > 0 else "down"
    return _COMPASS[round(math.atan2(north, east) / (math.pi / 4)) % 8] if east or north else None


def is_within(a: Entity, b: Entity, metres: float) -> bool:
    return (distance(a, b) or 0) <= metres


# In metres.
ARMS_LENGTH = 2
