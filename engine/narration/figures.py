"""Words for values that are neither things nor text."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from ..world import Entity

SMALL_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth"}


def in_words(number: int) -> str:
    """Below a hundred; figures beyond that."""
    if not 0 <= number < 100:
        return f"{number:,}"
    if number < 20:
        return SMALL_NUMBERS[number]
    return _TENS[number // 10 - 2] + (f"-{SMALL_NUMBERS[number % 10]}" if number % 10 else "")


def ordinal(number: int) -> str:
    if not 0 < number < 100:
        return f"{number:,}{ordinal(abs(number) % 100 or 10)[-2:]}"
    tens, dash, last = in_words(number).rpartition("-")
    return tens + dash + (_ORDINALS.get(last) or last.replace("lve", "lf").replace("ty", "tie") + "th")


def named_in(value: Any) -> list[Any] | None:
    """What a table, a set or a record is a list of: a gas of its vapours, say. None if it has words of its own."""
    if isinstance(value, Mapping):
        return list(value)
    if isinstance(value, frozenset):
        return sorted(value, key=str)
    return None if "__str__" in vars(type(value)) else _entities_in(value)


def _entities_in(value: Any) -> list[Entity]:
    parts = astuple(value) if isinstance(value, Struct) else value if isinstance(value, tuple) else ()
    return [value] if isinstance(value, Entity) else [one for part in parts for one in _entities_in(part)]
