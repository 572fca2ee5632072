"""Seeded chance. A stream's whole state is one journalled count, so undo and saves restore it exactly."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from .entity import Entity
from .fields import Field

T = TypeVar("T")

SEED = Field("seed", 0, on="pack")
DRAWS = Field("draws", 0, on="*")


class Chance:
    """One entity's stream: what happens to a far place does not depend on what was rolled elsewhere."""

    def __init__(self, entity: Entity) -> None:
        self._entity = entity

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        entity = self._entity
        entity[DRAWS] = draw = entity[DRAWS] + 1
        return self.fraction_for(draw)

    def fraction_for(self, draw: int | str) -> float:
        """The same fraction whenever this draw is asked for. It changes nothing, so a query may use it."""
        entity = self._entity
        digest = blake2b(f"{entity.world.root[SEED]} {entity.uid} {draw}".encode(), digest_size=8).digest()
        return (int.from_bytes(digest) >> 11) / 2**53

    def percent(self, likelihood: float) -> bool:
        return self.fraction() * 100 < likelihood

    def between(self, least: int, most: int) -> int:
        return least + int(self.fraction() * (most - least + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]
