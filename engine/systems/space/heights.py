"""What can be climbed, and how high it is."""

from ...world import Entity, Field, Location, Query
from ...world.references import Ref
from ...world.shapes import Number, Whole
from ...world.traits import FIXED, SUPPORTER

CLIMBING = "climbing"
# In metres: up to this, the top of a thing can be reached from the ground, and a fall from it does no harm.
SAFE_HEIGHT = 2
# Each kilogram carried above this takes one from the odds.
_EASY_LOAD = 15

HEIGHT: Field[float] = Field(
    "height", 0, Number(0, 10**4), "Metres to its top, where its contents are.", implies=("fixed", "supporter")
)
GRIP = Field("grip", 80, Whole(0, 1000), "How often in 100 a beginner climbs it; 0 if it has no holds.")
TOP: Field[Location | None] = Field("top", None, Ref("locations"), "Where climbing it leads.", implies=("fixed",))


def is_climbable(thing: Entity) -> bool:
    return thing.section == "things" and bool(thing[HEIGHT] or thing[TOP] or (thing[SUPPORTER] and thing[FIXED]))


def perch_of(entity: Entity) -> Entity | None:
    """What it is high up on, out of reach of the ground."""
    holder = entity.parent
    while holder is not None and holder.section != "locations":
        if holder[HEIGHT] > SAFE_HEIGHT:
            return holder
        holder = holder.parent
    return None


ALOFT = Query("aloft", lambda one: perch_of(one) is not None, "It is high up on something.")
