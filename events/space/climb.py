from ...engine.bus import Action, Attempt, Failure, Outcome
from ...engine.world import Character, Entity, Field, Location, Query
from ...engine.world.references import Ref
from ...engine.world.shapes import Number, Whole
from ...engine.world.traits import FIXED, SUPPORTER
from ..matter.properties import WET, weight_of
from ..skills.practise import skill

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


class ClimbEvent(Action, frozen=True):
    item: Entity

    right = "enter"

    def changes(self) -> list[Entity]:
        return [self.item[TOP] or self.item]

    @property
    def odds(self) -> float:
        item = self.item
        grip = item[GRIP] / 2 if item[WET] or item.has("slippery") else item[GRIP]
        load = sum(map(weight_of, self.actor.contents))
        return grip + skill(self.actor, CLIMBING) - max(0, load - _EASY_LOAD)


class ClimbedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity


class LostGripEvent(Failure, frozen=True):
    actor: Character
    item: Entity


class FallEvent(Attempt, frozen=True):
    """Fall so many metres, or else from whatever the target is on. `to` is where it lands, if not in the same place."""

    target: Character
    metres: float = 0
    to: Entity | None = None


class FellEvent(Outcome, frozen=True):
    target: Character
    metres: int
