"""What things are worth."""

from ...world import Entity, Field, Item
from ...world.shapes import Number, Whole

VALUE: Field[int | None] = Field("value", None, Whole(0), "What it costs in gold; left out, its numbers decide.")
RARITY: Field[float] = Field(
    "rarity", 1, Number(0.001), "How many times dearer than wood it makes a thing that is named for it.", on="materials"
)
# The least that a merchant pays something for.
_PLAIN_VALUE = 2


def value_of(thing: Entity) -> int:
    """Its own value, without what it holds."""
    if (stated := thing[VALUE]) is not None:
        return stated
    is_gear = thing[Item.type] is not None
    return _PLAIN_VALUE + 8 * is_gear + thing[Item.ilvl] + thing[Item.primary] + thing[Item.stamina]
