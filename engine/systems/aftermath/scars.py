"""What fire, flood and fights leave on a place."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import Entity, Field
from ...world.shapes import Choice, Minutes, Table

LASTING: Field[Mapping[str, int]] = Field(
    "scars",
    {},
    Table(Minutes(), Choice.of("ashes", "soot", "flood", "fight", "blood")),
    "How long each sort of mark stays on a place; 0 for none.",
    on="settings",
)


class Scar(Struct, frozen=True):
    sort: str
    until: int
    # For ashes, the first few things that were burnt.
    names: tuple[str, ...] = ()


SCARS: Field[tuple[Scar, ...]] = Field("scarred", (), on="locations")


def scars_of(place: Entity) -> dict[str, Scar]:
    return {scar.sort: scar for scar in place[SCARS] if scar.until > place.world.now}
