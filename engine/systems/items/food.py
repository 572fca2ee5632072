"""What can be eaten."""

from ...world import Field, Tag
from ...world.shapes import Number

EDIBLE = Tag("edible", "It can be eaten.")
RESTORES: Field[float] = Field(
    "restores", 0, Number(0, 10**6), "The health that eating it gives; twice that if cooked."
)
