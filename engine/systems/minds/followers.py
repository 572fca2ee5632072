"""Who follows whom, and for what wage."""

from ...world import Character, Entity, Field, Relation
from ...world.references import Ref
from ...world.shapes import Whole

FOLLOWS: Field[Character | None] = Field(
    "follows", None, Ref("characters"), "Whom it follows and obeys.", on="characters", implies=("npc",)
)
WAGE = Field("wage", 0, Whole(0), "The gold for which it follows someone that it does not like.", on="characters")
STAYS = Field("stays", False, on="characters")
# Its last order: who gave it, what it named, and when.
ORDERED: Field[tuple[Character, tuple[Entity, ...], int] | None] = Field("ordered", None, on="characters")


def culprit(actor: Character, target: Entity | None = None) -> Character:
    """Whoever ordered what the actor has just done, or set it on this target; or else the actor itself."""
    order = actor[ORDERED]
    if order is None or len(order) < 3 or not order[0].exists:
        return actor
    leader, named, when = order
    return leader if when == actor.world.now or target in named else actor


def _follows(one: Entity, like: Entity | str) -> bool:
    leader = one[FOLLOWS]
    return leader is not None and leader.is_a(like)


IS_FOLLOWING = Relation("follows", _follows, "It is that character's follower.")
