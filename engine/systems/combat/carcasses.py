"""What a dead creature yields."""

from ...world import Field, Tag
from ...world.references import Placement, Placements, Ref

CARCASS: Field[tuple[Placement, ...]] = Field(
    "carcass", (), Placements(Ref("things", placing=True)), "What skinning its body gives.", on="characters"
)
SKINNED = Tag("skinned", "Its body has been skinned.", on="characters")
