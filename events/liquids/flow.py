"""Liquid and gas that are loose in a place."""

from collections.abc import Mapping

from ...engine.bus import Event, Outcome
from ...engine.world import Character, Entity, Field, Tag
from ...engine.world.references import Ref
from ...engine.world.shapes import Many, Number, Table, Whole
from ..matter.expose import ElementName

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


class SeepEvent(Event, frozen=True):
    """It is time for a puddle to run on to lower or drier ground."""

    puddle: Entity


class EvaporateEvent(Event, frozen=True):
    """A puddle has lain for another hour."""

    puddle: Entity


class WaftEvent(Event, frozen=True):
    """It is time for the gas in a place to act, spread and thin."""

    place: Entity


class FlowedEvent(Outcome, frozen=True):
    """A liquid or gas has come to a place that had none to speak of."""

    place: Entity
    fluid: Entity
    origin: Entity


class SlippedEvent(Outcome, frozen=True):
    actor: Character
    puddle: Entity


def puddle_in(place: Entity) -> Entity | None:
    puddle = place[POOLED]
    return puddle if puddle is not None and puddle.parent is place else None
