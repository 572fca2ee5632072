"""Who goes about with whom."""

from ...world import Character, Entity, Field, Query

LARGEST_PARTY = 8

# A leader has itself.
PARTY_LEADER: Field[Character | None] = Field("party_leader", None, on="characters")
# Kept on the leader, who is the first of them.
PARTY: Field[tuple[Character, ...]] = Field("party_members", (), on="characters")
INVITED_BY: Field[frozenset[Entity]] = Field("invited_by", frozenset(), on="characters")


def party_of(player: Entity) -> tuple[Character, ...]:
    leader = player[PARTY_LEADER]
    return () if leader is None else leader[PARTY]


def with_companions(player: Character) -> list[Character]:
    """Itself, and then those of its party who are in the same place."""
    place = player.place
    return [player, *(one for one in party_of(player) if one is not player and place and one.place is place)]


COMPANIONS = Query(
    "party",
    lambda one: tuple(with_companions(one)) if isinstance(one, Character) else (),
    "Itself and those of its party who are with it, as a list.",
)
