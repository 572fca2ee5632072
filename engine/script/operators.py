"""Comparison and arithmetic on whatever a script finds. None of it raises: a missing number is 0."""

import operator
from collections.abc import Callable
from enum import Enum
from typing import Any

from ..world import Entity
from ..world.words import key_of

_LARGEST = 2**62


def number(value: Any) -> float:
    if isinstance(value, int | float):
        return value
    return len(value) if isinstance(value, tuple | dict | frozenset) else 0


def same(left: Any, right: Any) -> bool:
    if isinstance(left, Entity):
        return (
            left.is_a(key_of(right) if isinstance(right, str) else right) if isinstance(right, Entity | str) else False
        )
    if isinstance(left, Enum) and isinstance(right, str):
        return left.name.lower() == key_of(right)
    if isinstance(left, str) and isinstance(right, str | Entity):
        return key_of(left) == key_of(str(right) if isinstance(right, str) else right.name)
    return not left and not right if left is None or right is None else bool(left == right)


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
