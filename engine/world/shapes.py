"""What a pack may write for a key. A shape reads leniently, says what is wrong, and describes itself as JSON Schema."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .durations import read_minutes, write_minutes
from .limits import DEFAULT_LIMITS, LONGEST_TIME
from .patches import ADD, MERGE, OPERATORS, REMOVE, SCALE, Change, Patch, merged
from .reading import Invalid, Reader
from .words import any_case, key_of, printable, quote, suggest

if TYPE_CHECKING:
    from .world import World

T = TypeVar("T")
Schema = dict[str, Any]
_LARGEST = 2**63 - 1


def expected(what: str, raw: object) -> Invalid:
    names: dict[type, str] = {dict: "an object", list: "a list", type(None): "null", bool: str(raw).lower()}
    return Invalid(f"Expected {what}, not {names.get(type(raw)) or quote(raw)}.")


def _says(what: str) -> Schema:
    """Shown by an editor in place of a pattern."""
    return {"patternErrorMessage": f"Expected {what}."}


class Shape(ABC, Generic[T]):
    @abstractmethod
    def read(self, raw: Any, reader: Reader) -> T:
        """The value that `raw` stands for, or raise `Invalid`."""

    @abstractmethod
    def schema(self) -> Schema: ...

    def read_patch(self, raw: Any, reader: Reader) -> Any:
        """As `read`, for a value that may come after another: it may be a `Patch`."""
        return self.read(raw, reader)

    def check(self, value: Any, world: World | None) -> T:
        """The value as it is stored when a program writes it, or raise `Invalid`."""
        checked: T = value
        return checked


class Flag(Shape[bool]):
    def read(self, raw: Any, reader: Reader) -> bool:
        word = str(raw).lower()
        if word not in ("true", "false", "yes", "no"):
            raise expected("true or false", raw)
        return word in ("true", "yes")

    def schema(self) -> Schema:
        return {"type": ["boolean", "string"], "pattern": any_case(("true", "false", "yes", "no"))} | _says(
            "true or false"
        )


class Number(Shape[float]):
    """`most` is a number, or the name of the setting that holds it."""

    def __init__(self, least: float = -_LARGEST, most: float | str = _LARGEST) -> None:
        self.least, self.most = least, most

    def read(self, raw: Any, reader: Reader) -> Any:
        if isinstance(raw, str):
            try:
                raw = int(raw) if raw.strip().lstrip("+-").isdigit() else float(raw)
            except ValueError:
                raise expected("a number", raw) from None
        return self.check(int(raw) if isinstance(raw, float) and raw.is_integer() else raw, reader.world)

    def check(self, value: Any, world: World | None) -> Any:
        if type(value) is not int and not (isinstance(value, float) and math.isfinite(value)):
            raise expected("a number", value)
        most = limit(world, self.most) if isinstance(self.most, str) else self.most
        if value < self.least:
            raise Invalid(f"{value} is too low: the least is {self.least}.")
        if value > most:
            raise Invalid(f"{value} is too high: the most is {most}.")
        return value

    def schema(self) -> Schema:
        schema: Schema = {"type": ["number", "string"], "pattern": r"^\s*[-+]?[\d._]+([eE][-+]?\d+)?\s*$"}
        schema |= _says("a number")
        if self.least > -_LARGEST:
            schema["minimum"] = self.least
        if not isinstance(self.most, str) and self.most < _LARGEST:
            schema["maximum"] = self.most
        return schema


class Whole(Shape[int]):
    def __init__(self, least: int = -_LARGEST, most: int | str = _LARGEST) -> None:
        self.range = Number(least, most)

    def read(self, raw: Any, reader: Reader) -> int:
        return self.check(self.range.read(raw, reader), reader.world)

    def check(self, value: Any, world: World | None) -> int:
        if type(value) is not int:
            raise expected("a whole number", value)
        return int(self.range.check(value, world))

    def schema(self) -> Schema:
        return self.range.schema() | {"type": ["integer", "string"]}


def limit(world: World | None, name: str) -> int:
    return DEFAULT_LIMITS[name] if world is None else int(world.root.get(name, DEFAULT_LIMITS[name]))


class Minutes(Whole):
    """A length of time: a number of minutes, or words such as "2 hours"."""

    def __init__(self, least: int = 0, most: int = LONGEST_TIME) -> None:
        super().__init__(least)
        self.most = most

    def read(self, raw: Any, reader: Reader) -> int:
        minutes = read_minutes(raw) if isinstance(raw, str) else raw
        if minutes is None:
            raise expected('a length of time such as "2 hours"', raw)
        return super().read(minutes, reader)

    def check(self, value: Any, world: World | None) -> int:
        if type(value) is int and value > self.most:
            raise Invalid(f"{value:,} minutes is too long: the most is {self.most:,} ({write_minutes(self.most)}).")
        return super().check(value, world)

    def schema(self) -> Schema:
        return {"type": ["integer", "string"], "maximum": self.most, "examples": ["2 hours"]}


class Text(Shape[str]):
    """Words shown just as they are written."""

    def read(self, raw: Any, reader: Reader) -> str:
        return self.check(str(raw) if type(raw) in (int, float) else raw, None)

    def check(self, value: Any, world: World | None) -> str:
        if not isinstance(value, str):
            raise expected("text in quotes", value)
        return printable(value)

    def schema(self) -> Schema:
        return {"type": ["string", "number"]}


class Word(Text):
    """A name that is compared in any letter case."""

    def read(self, raw: Any, reader: Reader) -> str:
        return key_of(super().read(raw, reader))


class Choice(Shape[T]):
    def __init__(self, options: Mapping[str, T]) -> None:
        self.options = options

    @staticmethod
    def of(*words: str) -> Choice[str]:
        return Choice({word: word for word in words})

    def read(self, raw: Any, reader: Reader) -> T:
        word = key_of(str(raw))
        if word not in self.options:
            raise Invalid(f"{expected('one of ' + ', '.join(self.options), raw)}{suggest(word, self.options)}")
        return self.options[word]

    def schema(self) -> Schema:
        return one_of(self.options)


def one_of(words: Iterable[str], pattern: str = "", kind: Any = "string") -> Schema:
    """An editor offers an `enum`, and of two branches that fail it shows the first. The pattern allows any case."""
    words = list(words)
    spelt = {"type": kind, "pattern": pattern or any_case(words)} | _says(f"one of {', '.join(words)}")
    return {"anyOf": [{"enum": words}, spelt]}


class Many(Shape[tuple[T, ...]]):
    """A list, or one value alone. Inherited lists are extended."""

    def __init__(self, each: Shape[T]) -> None:
        self.each = each

    def read(self, raw: Any, reader: Reader) -> tuple[T, ...]:
        if not isinstance(raw, list | tuple):
            return (self.each.read(raw, reader),)
        values = [reader.child(self.each, entry, at) for at, entry in enumerate(raw)]
        return tuple(value for value in values if value is not None)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "array", "items": self.each.schema()}, self.each.schema()]}


class Table(Shape[Mapping[Any, T]]):
    """An object whose keys the author chooses. Inherited tables are merged."""

    def __init__(self, each: Shape[T], keys: Shape[Any] | None = None) -> None:
        self.each, self.keys = each, keys or Word()

    def read(self, raw: Any, reader: Reader) -> Mapping[Any, T]:
        table: Mapping[Any, T] = merged(None, self._patch(raw, reader))
        return table

    def read_patch(self, raw: Any, reader: Reader) -> Any:
        return self._patch(raw, reader) if type(self).read is Table.read else self.read(raw, reader)

    def _patch(self, raw: Any, reader: Reader) -> Any:
        if not isinstance(raw, dict):
            raise expected("an object in braces", raw)
        changes: dict[tuple[str, Any], Change] = {}
        for written, entry in raw.items():
            operator = self._operator(written, entry)
            key = reader.child(self.keys, written[1:] if operator else written, written)
            change = _change(operator, key, self.each, entry, written, reader)
            if (operator, key) in changes:
                reader.fault(f"{quote(written)} is given twice.", written, at_key=True)
            elif key is not None and change.value is not None:
                changes[operator, key] = change
        if not isinstance(self.each, Form | Table | Many) and not any(operator for operator, _ in changes):
            return {change.key: change.value for change in changes.values()}
        return Patch(list(changes.values()))

    def _operator(self, written: Any, raw: Any) -> str:
        """A key is the author's own word, such as "+1 sword", unless it can only be an operator."""
        first = written[:1] if isinstance(written, str) and len(written) > 1 else MERGE
        if first in (ADD, SCALE):
            return first if isinstance(self.each, Number | Whole) else MERGE
        return first if first in OPERATORS and (first != REMOVE or raw is True) else MERGE

    def schema(self) -> Schema:
        each, usual = self.each.schema(), self.keys.schema().get("examples", ())
        offered = {"properties": dict.fromkeys(usual, each)} if usual else {}
        return {"type": "object", **offered, "patternProperties": {"^[-+*]": True}, "additionalProperties": each}


class Form(Shape[T]):
    """An object with fixed keys, passed to `make`. A lone value stands for the key named `short`.

    A key that is a Python keyword is declared with a trailing underscore: `if_`.
    """

    def __init__(
        self, make: Callable[..., T], *, short: str = "", required: tuple[str, ...] = (), **keys: Shape[Any]
    ) -> None:
        self.make, self.short, self.required = make, short, required
        self.keys = {name.rstrip("_"): (name, shape) for name, shape in keys.items()}

    def read(self, raw: Any, reader: Reader) -> T:
        value: T = self._patch(raw, reader).onto(None)
        return value

    def read_patch(self, raw: Any, reader: Reader) -> Any:
        return self._patch(raw, reader) if type(self).read is Form.read else self.read(raw, reader)

    def _patch(self, raw: Any, reader: Reader) -> Patch:
        if not isinstance(raw, dict):
            if not self.short:
                raise expected("an object in braces", raw)
            name, shape = self.keys[self.short]
            changes = [Change(MERGE, name, shape.read_patch(raw, reader), self.short, float)]
            return Patch(changes, self._make, self.unmake)
        changes = []
        for written, entry in raw.items():
            operator = written[:1] if written[:1] in OPERATORS else MERGE
            if (key := key_of(written[len(operator) :])) not in self.keys:
                hint = suggest(key, self.keys) or f" The keys are {', '.join(self.keys)}."
                reader.fault(f"{quote(written)} is not a key here.{hint}", written, at_key=True)
                continue
            name, shape = self.keys[key]
            if any(change[:2] == (operator, name) for change in changes):
                reader.fault(f"{quote(written)} is given twice.", written, at_key=True)
            if (change := _change(operator, name, shape, entry, written, reader)).value is not None:
                changes.append(change)
            elif key in self.required:
                raise Invalid("")
        return Patch(changes, self._make, self.unmake)

    def _make(self, values: dict[str, Any]) -> T:
        for key in self.required:
            if self.keys[key][0] not in values:
                raise Invalid(f'This needs the key "{key}".')
        return self.make(**values)

    def unmake(self, old: Any, changes: list[Change]) -> dict[str, Any]:
        """What is kept of an earlier value when these changes are made to it."""
        names = (name for name, _ in self.keys.values())
        values = {name: old.get(name) if isinstance(old, dict) else getattr(old, name, None) for name in names}
        return {name: value for name, value in values.items() if value is not None}

    def schema(self) -> Schema:
        properties = {key: shape.schema() for key, (_, shape) in self.keys.items()}
        whole = {
            "type": "object",
            "properties": properties,
            "additionalProperties": False,
            "required": [*self.required],
        }
        return {"anyOf": [whole, properties[self.short]]} if self.short else whole


class _Patching(Shape[Any]):
    def __init__(self, shape: Shape[Any]) -> None:
        self._shape = shape

    def read(self, raw: Any, reader: Reader) -> Any:
        return self._shape.read_patch(raw, reader)

    def schema(self) -> Schema:
        return self._shape.schema()


def _change(operator: str, key: Any, shape: Shape[Any], raw: Any, written: str, reader: Reader) -> Change:
    value: Any
    if operator == REMOVE:
        value = raw is True or reader.child(Many(Word()), raw, written)
    else:
        value = reader.child(Number() if operator in (ADD, SCALE) else _Patching(shape), raw, written)
    return Change(operator, key, value, written, partial(held_to, shape, reader.world))


def held_to(shape: Shape[Any] | None, world: World, number: float) -> Any:
    """The result of a sum, as that shape keeps it. Raises `Invalid`."""
    return number if shape is None else shape.check(round(number) if isinstance(shape, Whole) else number, world)
