"""How a pack says that something raises or lowers a character's numbers."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec import Struct

from ...world import Field
from ...world.patches import ADD, SCALE
from ...world.reading import Reader
from ...world.shapes import Number, Schema, Shape, Table
from ...world.words import quote, suggest

STATS = ("accuracy", "armour", "damage", "evasion", "footwork", "max_health", "max_mana", "spell_power")
_PERCENTAGE = re.compile(r"\s*([-+]?\d{1,6})\s*%\s*")


class Modifier(Struct, frozen=True):
    points: float = 0
    percent: float = 0

    def __str__(self) -> str:
        return f"{self.percent:+g}%" if self.percent else f"{self.points:+g}"


class _Modifier(Shape[Modifier]):
    points = Number(-(10**6), 10**6)

    def read(self, raw: Any, reader: Reader) -> Modifier:
        found = _PERCENTAGE.fullmatch(raw) if isinstance(raw, str) else None
        return Modifier(percent=int(found[1])) if found else Modifier(self.points.read(raw, reader))

    def schema(self) -> Schema:
        return {"type": ["number", "string"], "examples": [2, "-25%"]}


class Modifiers(Table[Modifier]):
    """As in `{"damage": "+50%", "archery": 10}`. A name that is no stat is a skill, or such as "fire resistance"."""

    def __init__(self) -> None:
        super().__init__(_Modifier())

    def read(self, raw: Any, reader: Reader) -> Mapping[Any, Modifier]:
        table = super().read(raw, reader)
        for name in table:
            if name not in STATS and " " not in name:
                reader.warn(partial(_near_a_stat, name))
        return table

    def read_patch(self, raw: Any, reader: Reader) -> Any:
        if not (isinstance(raw, dict) and any(self._operator(*entry) for entry in raw.items())):
            return self.read(raw, reader)
        return self._patch(raw, reader)._replace(make=_as_modifiers, unmake=_as_points)

    def _operator(self, written: Any, raw: Any) -> str:
        return str(written[0]) if str(written)[:1] in (ADD, SCALE) else super()._operator(written, raw)


def _as_points(table: Mapping[str, Modifier], _changes: object) -> dict[str, Any]:
    return {name: one if one.percent else one.points for name, one in table.items()}


def _as_modifiers(table: dict[str, Any]) -> dict[str, Modifier]:
    return {name: one if isinstance(one, Modifier) else Modifier(one) for name, one in table.items()}


def _near_a_stat(name: str) -> str:
    hint = suggest(name, STATS)
    return hint and f"{quote(name)} is no stat, so it is taken for a skill.{hint}"


MODIFIES: Field[Mapping[str, Modifier]] = Field(
    "modifies",
    {},
    Modifiers(),
    "What it adds to the stats and skills of whoever is, wears, holds, suffers or chooses it.",
    on=("things", "conditions", "callings", "talents"),
)


def in_words(modifiers: Mapping[str, Modifier]) -> list[str]:
    return [f"{name.replace('_', ' ')} {modifier}" for name, modifier in modifiers.items()]
