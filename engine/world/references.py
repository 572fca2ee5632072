"""Shapes that reach beyond their own value: names of other definitions, and scripts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from .limits import MOST_AT_ONCE
from .reading import Condition, Effects, Formula, Invalid, Occasion, Prose, Reader
from .shapes import Many, Schema, Shape, Text, Whole, expected
from .words import quote

if TYPE_CHECKING:
    from .entity import Entity

T = TypeVar("T")
_NAME = Text()
# With a prototype, the key in a reader's memo that says that something places or makes it.
PLACED = "placed"
_COUNT = Whole(0)


class Ref(Shape[Any]):
    """The name of a definition in one of `sections`. It reads as that entity; for a thing, as its prototype."""

    def __init__(self, *sections: str, placing: bool = False) -> None:
        self.sections, self.placing = sections, placing

    def read(self, raw: Any, reader: Reader) -> Entity:
        found = reader.entity(_NAME.read(raw, reader), self.sections, placing=self.placing)
        if self.placing:
            reader.memo[PLACED, found] = True
        return found

    def schema(self) -> Schema:
        return _NAME.schema() | {"$ref": f"#/$defs/names.{self.sections[-1]}"}


class Quality(Shape[str]):
    """A tag, kind, material or thing, to be asked of `Entity.matches`."""

    def read(self, raw: Any, reader: Reader) -> str:
        return reader.quality(_NAME.read(raw, reader))

    def schema(self) -> Schema:
        return _NAME.schema()


class Placement(Struct, frozen=True):
    what: Any
    count: int = 1


class _Counted(Shape[list[Placement]]):
    def __init__(self, each: Shape[Any], *, reads_numbers: bool) -> None:
        self.each, self._reads_numbers = each, reads_numbers

    def read(self, raw: Any, reader: Reader) -> list[Placement]:
        if not isinstance(raw, dict):
            name, count = reader.counted(raw) if self._reads_numbers and isinstance(raw, str) else (raw, 1)
            return [Placement(self.each.read(name, reader), count)]
        pairs = [(reader.child(self.each, name, name), reader.child(_COUNT, raw[name], name)) for name in raw]
        return [Placement(what, count) for what, count in pairs if what is not None and count]

    def schema(self) -> Schema:
        return {"anyOf": [self.each.schema(), {"type": "object", "additionalProperties": _COUNT.schema()}]}


class Placements(Shape[tuple[Placement, ...]]):
    """Names with counts, as in `["rope", {"nail": 5}]`. They name things to make, unless `each` says otherwise."""

    def __init__(self, each: Shape[Any] | None = None, most: int | None = MOST_AT_ONCE) -> None:
        self.groups = Many(_Counted(each or Ref("characters", "things", placing=True), reads_numbers=each is None))
        self._places, self.most = each is None, most

    def read(self, raw: Any, reader: Reader) -> tuple[Placement, ...]:
        # A large world places the same few names over and over, so each is looked up once.
        known: dict[str, Placement] = reader.memo.setdefault(self, {})
        names = raw if isinstance(raw, list) and set(map(type, raw)) == {str} else ()
        if names and all(map(known.__contains__, names)):
            return tuple(map(known.__getitem__, names))
        placements = tuple(placement for group in self.groups.read(raw, reader) for placement in group)
        if self.most is not None and (total := sum(one.count for one in placements)) > self.most:
            raise Invalid(f"{total:,} things are too many: the most is {self.most:,}.")
        if self._places and len(placements) == len(names):
            known.update(zip(names, placements, strict=True))
        return placements

    def schema(self) -> Schema:
        return self.groups.schema()


class Locals(Shape[tuple[Placement, ...]]):
    """Things of one kind that are defined where they stand, as in `{"well": "Deep and dry"}`."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def read(self, raw: Any, reader: Reader) -> tuple[Placement, ...]:
        if not isinstance(raw, dict):
            raise expected('names with descriptions, as in {"well": "Deep and dry"}', raw)
        pieces: list[Entity] = []
        for name, entry in raw.items():
            if (piece := reader.local(name, entry, self.kind)) in pieces:
                raise Invalid(f"{quote(piece.name)} is already scenery here.")
            pieces.append(piece)
        return tuple(map(Placement, pieces))

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": {"$ref": "#/$defs/things"}}


class _Scripted(Shape[T]):
    kind: type[Any]

    def __init__(self, *roles: str) -> None:
        """`roles` are the names that the script may use besides self, actor and place."""
        self.roles = roles

    def read(self, raw: Any, reader: Reader) -> T:
        script: T = reader.script(self.kind, raw, self.roles)
        return script

    def schema(self) -> Schema:
        return {"$ref": f"#/$defs/{self.kind.__name__.lower()}"}


class If(_Scripted[Condition]):
    """A sentence that is true or false."""

    kind = Condition


class Sum(_Scripted[Formula]):
    """A number, or arithmetic on the state of the world."""

    kind = Formula


class Say(_Scripted[Prose]):
    """Prose, which may hold placeholders and vary with the state."""

    kind = Prose


class On(_Scripted[Occasion]):
    """Events to wait for."""

    kind = Occasion

    def schema(self) -> Schema:
        return {"$ref": "#/$defs/triggers"}


class Do(_Scripted[Effects]):
    """Effects: events to post."""

    kind = Effects
