"""What can be climbed, and how high it is."""

from ...world import Entity, Field, Location, Query
from ...world.references import Ref
from ...world.shapes import Number, Whole
from ...world.traits import FIXED, SUPPORTER
from .routes import MOUNT

CLIMBING = "climbing"
# In metres: up to this, the top of a thing can be reached from the ground, and a fall from it does no harm.
SAFE_HEIGHT = 2
HARM_PER_METRE = 3
# Each kilogram carried above this takes one from the odds.
_EASY_LOAD = 15

HEIGHT: Field[float] = Field(
    "height", 0, Number(0, 10**4), "Metres to its top, where its contents are.", implies=("fixed", "supporter")
)
GRIP = Field("grip", 80, Whole(0, 1000), "How often in 100 a beginner climbs it; 0 if it has no holds.")
TOP: Field[Location | None] = Field("top", None, Ref("locations"), "Where climbing it leads.", implies=("fixed",))
STEP: Field[float] = Field("step", 0, Number(0, 100), "The metres of reach that standing on it adds.")
LENGTH: Field[float] = Field("length", 0, Number(0, 100), "The metres of reach that it adds as a tool.")
# What it has stepped up onto, where that has no inside or top to be in.
STANDS_ON: Field[Entity | None] = Field("stands_on", None, on="characters", until_moved=True)


def reach_of(actor: Entity, tool: Entity | None = None) -> float:
    """How high it can touch: from what it stands on or rides, or with a pole."""
    steps = (one for one in (actor.parent, actor[STANDS_ON]) if one is not None and one.place is actor.place)
    return (
        SAFE_HEIGHT
        + max((one[STEP] for one in steps), default=0)
        + (actor[MOUNT] is not None)
        + (tool[LENGTH] if tool else 0)
    )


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


RAISED = Query("stepped_up", lambda one: one[STANDS_ON] is not None, "It stands on something low, such as a crate.")
ALOFT = Query("aloft", lambda one: perch_of(one) is not None, "It is high up on something.")
