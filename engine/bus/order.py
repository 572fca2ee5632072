"""Where a rule stands in its phase: at a landmark, or before or after a landmark or another rule."""

from collections.abc import Mapping
from typing import NamedTuple

# The numbers are for plug-ins that give `order` as one.
_ANY_PHASE = {"first": 0, "earlier": 20, "early": 40, "usual": 50, "late": 60, "later": 80, "last": 90}
# What holds for every action: reach, the packs' refusals, the plot check, and walking up to a thing.
_CHECKS = {"reach": 10, "refusals": 15, "plot": 20, "approach": 70}
# The parts of a description.
_REPORTS = {"heading": 10, "surroundings": 20, "numbers": 30, "state": 40, "contents": 60, "notes": 70, "bearings": 80}
LANDMARKS = _ANY_PHASE | _CHECKS | _REPORTS


class Order(NamedTuple):
    anchor: str | int = "usual"
    # -1 for before the anchor, and 1 for after it.
    side: int = 0

    @classmethod
    def given(cls, order: str | int | None, before: str | None, after: str | None) -> "Order":
        given = [cls(anchor, side) for anchor, side in ((order, 0), (before, -1), (after, 1)) if anchor is not None]
        if len(given) > 1:
            raise TypeError("A rule takes one of `order`, `before` and `after`.")
        return given[0] if given else cls()


def rank(order: Order, rules: Mapping[str, Order]) -> tuple[int, ...]:
    """A key to sort by. A rule that is not connected, as in a unit test, is taken to stand in the usual place."""
    sides, seen = [order.side], set()
    while isinstance(order.anchor, str) and order.anchor not in LANDMARKS:
        if order.anchor in seen:
            raise TypeError(f"The rule {order.anchor} is ordered by itself, or by a rule that is ordered by it.")
        seen.add(order.anchor)
        order = rules.get(order.anchor, Order())
        sides.append(order.side)
    return (LANDMARKS[order.anchor] if isinstance(order.anchor, str) else order.anchor, *filter(None, sides[::-1]), 0)
