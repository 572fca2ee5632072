"""The one place where gold changes hands."""

from ...world import Entity
from ...world.traits import GOLD


def pay(gold: int, payer: Entity | None, payee: Entity | None) -> None:
    """None is the world at large, which takes rents and fills a merchant's till. Raises `ValueError` if it is short."""
    if payer is not None:
        payer[GOLD] -= gold
    if payee is not None:
        payee[GOLD] += gold
