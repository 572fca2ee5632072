"""Where a creature wanders."""

from ...world import Entity, Field, Location
from ...world.references import Ref
from ...world.shapes import Many

ROAMS: Field[tuple[Location, ...]] = Field(
    "roams", (), Many(Ref("locations")), "The places or regions that it wanders in; else anywhere.", on="characters"
)


def is_in_range(character: Entity, place: Entity) -> bool:
    return not character[ROAMS] or any(place is one or place.is_within(one) for one in character[ROAMS])
