"""Who follows whom, and for what wage."""

from ...world import Character, Entity, Field, Relation
from ...world.references import Ref
from ...world.shapes import Whole

FOLLOWS: Field[Character | None] = Field(
    "follows", None, Ref("characters"), "Whom it follows and obeys.", on="characters", implies=("npc",)
)
WAGE = Field("wage", 0, Whole(0), "The gold for which it follows someone that it does not like.", on="characters")
STAYS = Field("stays", False, on="characters")


def _follows(one: Entity, like: Entity | str) -> bool:
    leader = one[FOLLOWS]
    return leader is not None and leader.is_a(like)


IS_FOLLOWING = Relation("follows", _follows, "It is that character's follower.")
