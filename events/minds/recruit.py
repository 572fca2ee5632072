from ...engine.bus import Outcome
from ...engine.world import Character, Entity, Field, Relation
from ...engine.world.references import Ref
from ...engine.world.shapes import Whole
from ..talk.address import Address

FOLLOWS: Field[Character | None] = Field(
    "follows", None, Ref("characters"), "Whom it follows and obeys.", on="characters", implies=("npc",)
)
WAGE = Field("wage", 0, Whole(0), "The gold for which it follows someone that it does not like.", on="characters")
STAYS = Field("stays", False, on="characters")


class RecruitEvent(Address, frozen=True):
    """Gain a follower, or call on one that was told to stay."""


class RecruitedEvent(Outcome, frozen=True):
    actor: Character
    person: Character
    wage: int


def _follows(one: Entity, like: Entity | str) -> bool:
    leader = one[FOLLOWS]
    return leader is not None and leader.is_a(like)


IS_FOLLOWING = Relation("follows", _follows, "It is that character's follower.")
