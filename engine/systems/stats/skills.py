"""A skill is any word. It has a rank from 0 to 100, which rises with use."""

from collections.abc import Mapping

from ...world import Entity, Field, Query
from ...world.shapes import Flag, Table, Whole
from .modifiers import MODIFIES, STATS
from .totals import influences, stat

TOP_RANK = 100

RANKS: Field[Mapping[str, int]] = Field(
    "skills", {}, Table(Whole(0, TOP_RANK)), "Its rank in each skill, from 0 to 100.", on="characters"
)
# Uses towards the next rank.
PRACTICE: Field[Mapping[str, int]] = Field("practice", {}, on="characters")
SKILL_TAKES_EFFORT = Field(
    "skill_takes_effort", False, Flag(), "Whether only hard and varied tasks teach, and a rebuff stands.", on="settings"
)
# The day, and how often each skill has been used on each subject in it.
LESSONS_TODAY: Field[tuple[int, Mapping[tuple[str, Entity], int]]] = Field("lessons_today", (0, {}), on="characters")
# The odds at which each character last failed to win it over.
REBUFFED_AT: Field[Mapping[Entity, float]] = Field("rebuffed_at_odds", {}, on="characters")


def skill(character: Entity, name: str) -> int:
    """Its rank, with what its gear, conditions and wounds add or take away."""
    return max(0, round(stat(character, name, character[RANKS].get(name, 0))))


def skills_of(character: Entity) -> dict[str, int]:
    lent = (name for one in influences(character) for name in one[MODIFIES])
    names = {*character[RANKS], *(name for name in lent if name not in STATS and not name.endswith(" resistance"))}
    return {name: skill(character, name) for name in sorted(names)}


def uses_to_leave(rank: int) -> int:
    return 5 + rank // 5


SKILLS = Query("skills", skills_of, "Its skills, as in `actor.skills.archery`.")
