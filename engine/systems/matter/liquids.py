"""How much of which liquid a thing holds. Packs write litres; the world counts whole millilitres, so none is lost."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from ...world import Effects, Entity, Field, Query, Relation, Section, Tag
from ...world.patches import OPERATORS, Patch
from ...world.reading import Reader
from ...world.references import Do, Ref
from ...world.shapes import Number, Schema, Shape, Table, expected
from ...world.traits import CLOSED, CONTAINER, FIXED

LITRE = 1000
# Millilitres of each liquid or gas.
Mixture = Mapping[Entity, int]
# In a pack's mixture: as much as the vessel holds, which is not known until the vessel is whole.
_BRIMFUL = -1
_MOST_LITRES = 10**9

LIQUIDS = Section("liquids", "What can be poured, mixed and drunk.")
GASES = Section("gases", "What drifts from place to place.")


class Blend(Struct, frozen=True):
    """A mixture as a field keeps it, the largest part first. Unlike a list or a table, an heir's replaces it whole."""

    parts: tuple[tuple[Entity, int], ...]


def _blended(litres: Mapping[Entity, float]) -> Blend | None:
    return packed({fluid: round(amount * LITRE) for fluid, amount in litres.items()})


def _in_litres(blend: Blend, _changes: object) -> dict[Entity, float]:
    return {fluid: amount / LITRE for fluid, amount in blend.parts}


class _Amounts(Shape[Blend | None]):
    """One name for a full measure, or names with litres."""

    def __init__(self, section: str, full: int) -> None:
        self._name, self._full = Ref(section), full
        self._table = Table(Number(0, _MOST_LITRES), self._name)

    def read(self, raw: Any, reader: Reader) -> Blend | None:
        if not isinstance(raw, dict):
            return Blend(((self._name.read(raw, reader), self._full),))
        return _blended(self._table.read(raw, reader))

    def read_patch(self, raw: Any, reader: Reader) -> Any:
        """Only an operator works on the mixture that was there."""
        if not (isinstance(raw, dict) and any(str(key)[:1] in OPERATORS for key in raw)):
            return self.read(raw, reader)
        patch = self._table.read_patch(raw, reader)
        return patch._replace(make=_blended, unmake=_in_litres) if isinstance(patch, Patch) else _blended(patch)

    def check(self, value: Any, world: Any) -> Blend:
        if not isinstance(value, Blend):
            raise expected("amounts of liquid or gas", value)
        return value

    def schema(self) -> Schema:
        return {"anyOf": [self._name.schema(), self._table.schema()]}


VESSEL = Tag("vessel", "It can hold liquid.")
WATERTIGHT = Tag("watertight", "A container made of it can hold liquid, and keeps liquid out when closed.")
ENDLESS = Tag("endless", "It never runs dry, like a well.")
FROZEN = Tag("frozen", "It is frozen, and so is any liquid in it.")
CAPACITY: Field[float | None] = Field("capacity", None, Number(0, _MOST_LITRES), "The litres that it has room for.")
LIQUID: Field[Blend | None] = Field(
    "liquid",
    None,
    _Amounts(LIQUIDS.name, _BRIMFUL),
    'What it is full of, or litres of each, as in {"water": 2}.',
    implies=("vessel",),
)
GAS: Field[Blend | None] = Field(
    "gas", None, _Amounts(GASES.name, 200 * LITRE), "What the air is thick with, or litres of each.", on="locations"
)


def packed(mixture: Mixture) -> Blend | None:
    parts = sorted((part for part in mixture.items() if part[1] > 0), key=lambda part: (-part[1], part[0].uid))
    return Blend(tuple(parts)) if parts else None


def is_vessel(thing: Entity) -> bool:
    return thing[VESSEL] or (thing[CONTAINER] and thing[WATERTIGHT])


def brim_of(vessel: Entity) -> int:
    """The most millilitres that it holds."""
    litres = vessel[CAPACITY]
    if litres is None:
        litres = vessel.get("size") or (50 if vessel[FIXED] else 1)
        stated = vessel.definition.values.get(LIQUID.key)
        if stated is not None:
            return max(round(litres * LITRE), sum(amount for _, amount in stated.parts))
    return round(litres * LITRE)


def mixture_of(holder: Entity) -> dict[Entity, int]:
    """The liquids in a thing, or the gases in a place, the largest part first."""
    blend = holder[GAS if holder.section == "locations" else LIQUID]
    parts = blend.parts if blend else ()
    return {fluid: brim_of(holder) if amount == _BRIMFUL else amount for fluid, amount in parts}


def volume_of(vessel: Entity) -> int:
    """Its millilitres of liquid."""
    return sum(mixture_of(vessel).values()) if vessel[LIQUID] else 0


def room_in(vessel: Entity) -> int:
    return max(0, brim_of(vessel) - volume_of(vessel))


def main_liquid(vessel: Entity) -> Entity | None:
    blend = vessel[LIQUID]
    return blend.parts[0][0] if blend else None


def sample(mixture: Mixture, millilitres: int) -> dict[Entity, int]:
    """That much of a mixture, or all there is, in its proportions."""
    left = sum(mixture.values())
    wanted, taken = min(millilitres, left), {}
    for fluid, amount in mixture.items():
        if amount and (part := wanted * amount // left):
            taken[fluid], wanted = part, wanted - part
        left -= amount
    return taken


def portion_of(vessel: Entity, millilitres: int) -> Blend:
    """What drawing that much would give. An endless vessel gives any amount."""
    held = mixture_of(vessel)
    if vessel[ENDLESS]:
        held = {liquid: amount * millilitres for liquid, amount in held.items()}
    return packed(sample(held, millilitres)) or Blend(())


def shifted(mixture: Mixture, change: Mixture, sign: int = 1) -> dict[Entity, int]:
    """A mixture with another added to it, or taken from it."""
    return {fluid: mixture.get(fluid, 0) + sign * change.get(fluid, 0) for fluid in {**mixture, **change}}


def counts_as(thing: Entity, quality: str) -> bool:
    """Whether it has a quality, of its own or from the liquid that lies open in it."""
    if thing.matches(quality):
        return True
    liquid = main_liquid(thing)
    return liquid is not None and not thing[CLOSED] and liquid.matches(quality)


def _holds_some(holder: Entity, like: Entity | str) -> bool:
    """By name, since a fluid often shares its name with the element that it acts as."""
    return any(fluid.matches(like if isinstance(like, str) else like.definition.key) for fluid in mixture_of(holder))


LITRES = Query("litres", lambda vessel: volume_of(vessel) / LITRE, "How much liquid it holds.")
ITS_LIQUID = Query("liquid", main_liquid, "The liquid that it holds most of.")
CONTAINS_FLUID = Relation(
    "contains",
    _holds_some,
    "Some of that liquid is in the vessel, or of that gas in the place.",
)

MOUTHFUL = LITRE // 4

DRUNK: Field[Effects | None] = Field(
    "drunk", None, Do("dose"), "What drinking it does. `dose` is 1 for a neat mouthful.", on="liquids"
)
UNDRINKABLE = Tag("undrinkable", "Nobody will drink what is mostly this.", on="liquids")
