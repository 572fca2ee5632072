"""What can be eaten, and what good it does."""

from ...world import Entity, Field, Tag
from ...world.shapes import Number

EDIBLE = Tag("edible", "It can be eaten.")
RESTORES: Field[float] = Field(
    "restores", 0, Number(0, 10**6), "The health that eating it gives; twice that if it is cooked."
)
LADEN = Tag("laden", "It is named for what it holds, so to eat it is to eat that.")
SERVING = Tag("portion", "It is some liquid by itself, and no vessel to speak of.")
REFILLS = Tag("refills", "A vessel may be held out to it for filling, which a rule then does.", on="characters")
SPOONABLE = Tag("spoonable", "It can be eaten as well as drunk.", on="liquids")


def goodness_of(food: Entity) -> int:
    return 0 if food.has("rotten") else round(food[RESTORES] * (1 + food.has("cooked")))


def is_told_by_name(thing: Entity) -> bool:
    """A plate of kippers has said what is on it."""
    holder = thing.parent
    return holder is not None and holder[LADEN] and holder.name.endswith(f" {thing.name}")
