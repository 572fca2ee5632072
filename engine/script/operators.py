"""Comparison and arithmetic on whatever a script finds. None of it raises: a missing number is 0."""

import math
import operator
import re
from collections.abc import Callable
from enum import Enum
from typing import Any

from ..world import Entity
from ..world.durations import read_clock
from ..world.words import fold, key_of

_LARGEST, LONGEST_TEXT = 2**62, 4096
_DIGITS = re.compile(r"-?[0-9]{1,18}")
_WORD = re.compile(r"\w+")


def number(value: Any) -> float:
    if isinstance(value, int | float):
        return value
    if isinstance(value, str):
        return int(value) if _DIGITS.fullmatch(value) else read_clock(value) or 0
    return len(value) if isinstance(value, tuple | dict | frozenset) else 0


def same(left: Any, right: Any) -> bool:
    if type(left) is tuple and right is not None:
        listed = right.split(",") if isinstance(right, str) else right if isinstance(right, tuple) else (right,)
        return len(left) == len(listed) and all(map(same, left, listed))
    if {type(left), type(right)} == {int, str}:
        return str(left).strip() == str(right).strip()
    if isinstance(left, Entity):
        return (
            left.is_a(key_of(right) if isinstance(right, str) else right) if isinstance(right, Entity | str) else False
        )
    if isinstance(left, Enum) and isinstance(right, str):
        return left.name.lower() == key_of(right)
    if isinstance(left, str) and ":" in left and isinstance(right, str) and (minute := read_clock(left)) is not None:
        return minute == read_clock(right)
    if isinstance(left, str) and isinstance(right, str | Entity):
        return key_of(left) == key_of(str(right) if isinstance(right, str) else right.name)
    if left is None or right is None:
        return (left or right or "nothing") == "nothing"
    return bool(left == right)


def includes(whole: Any, part: Any) -> bool:
    """Whether a list has that entry, or a text those words."""
    if isinstance(whole, str):
        words = [" ".join(_WORD.findall(fold(str(one)))) for one in (whole, part)]
        return bool(words[1]) and f" {words[1]} " in f" {words[0]} "
    return any(same(entry, part) for entry in whole)


def replaced(*values: Any) -> str:
    """A text with each piece that is like the second value, in any letter case, changed for the third."""
    whole, old, new = ("" if one is None else one.name if isinstance(one, Entity) else str(one) for one in values)
    return re.sub(re.escape(old), lambda _: new, whole, flags=re.IGNORECASE)[:LONGEST_TEXT] if old else whole


def _numeric(combine: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: max(-_LARGEST, min(_LARGEST, combine(number(left), number(right))))


def _divide(left: float, right: float) -> float:
    return 0 if right == 0 else left // right if left % right == 0 else left / right


COMPARISONS = {
    "=": same,
    "==": same,
    "!=": lambda left, right: not same(left, right),
    "<": _numeric(operator.lt),
    "<=": _numeric(operator.le),
    ">": _numeric(operator.gt),
    ">=": _numeric(operator.ge),
}
SUMS = {"+": _numeric(operator.add), "-": _numeric(operator.sub)}
PRODUCTS = {"*": _numeric(operator.mul), "/": _numeric(_divide)}
# Written as words, which a pack may have taken as names.
WORDED = {"mod": _numeric(lambda left, right: left % right if right else 0)}
FUNCTIONS: dict[str, Callable[..., float]] = {
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "round": lambda value, *_: math.floor(value + 0.5),
    "floor": lambda value, *_: math.floor(value),
    "sqrt": lambda value, *_: math.sqrt(max(0, value)),
    "abs": lambda value, *_: abs(value),
}
