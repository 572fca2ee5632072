"""Liquid and gas that are loose in a place."""

from collections.abc import Mapping

from ...world import Character, Entity, Field, Tag
from ...world.references import Ref
from ...world.shapes import Many, Number, Table, Whole
from .elements import ElementName
from .liquids import (
    LITRE,
)

_FLUIDS = ("liquids", "gases")

ACTS_AS: Field[tuple[str, ...]] = Field(
    "acts_as", (), Many(ElementName()), "The elements that it brings to what it touches.", on=_FLUIDS
)
MIXES: Field[Mapping[Entity, Entity]] = Field(
    "mixes", {}, Table(Ref("liquids"), Ref("liquids")), "What it makes with as much of each other liquid.", on="liquids"
)
DRIES: Field[float] = Field("dries", 1, Number(0.001), "The litres that a puddle of it loses in an hour.", on="liquids")
SLIPPERY = Tag("slippery", "Whoever walks into a puddle of it falls.", on="liquids")
THICK: Field[float] = Field(
    "thick", 100, Number(0.001), "The litres in a place for each point of strength.", on="gases"
)
FADES = Field("fades", 15, Whole(0, 100), "The percentage that is lost each minute indoors.", on="gases")

PUDDLE = Tag("puddle", "It is spilt liquid, and lasts only as long as that does.")
# Kept on the place, so that walking in costs nothing where there is none.
POOLED: Field[Entity | None] = Field("pooled", None, on="locations")
FUMED_BY: Field[Character | None] = Field("fumed_by", None, on="locations")


def puddle_in(place: Entity) -> Entity | None:
    puddle = place[POOLED]
    return puddle if puddle is not None and puddle.parent is place else None


# A puddle of more than this runs over into the places around it.
POOLS_AT = 5 * LITRE
