"""What one character thinks of another."""

from collections.abc import Mapping

from ...world import Entity, Field, Relation
from ...world.guild import GUILD
from ...world.shapes import Whole
from ..guilds.standing import standing
from .facts import REPUTE, knowledge

LIKING, DEVOTION = 20, 50

DISPOSITION = Field("disposition", 0, Whole(-100, 100), "Its regard for a stranger.", on="characters")
OPINIONS: Field[Mapping[Entity, int]] = Field("opinions", {}, on="characters")


def regard(person: Entity, other: Entity | str) -> int:
    """Its disposition, its dealings with the other, what it has seen or heard, and what its guild thinks."""
    if isinstance(other, str):
        return person[DISPOSITION]
    heard = sum(one.fact[REPUTE] for one in knowledge(person) if one.about is other)
    guild = person[GUILD]
    fellowship = LIKING if guild is not None and guild is other[GUILD] else 0
    return person[DISPOSITION] + person[OPINIONS].get(other, 0) + heard + standing(other, guild) + fellowship


LIKES = Relation("likes", lambda one, other: regard(one, other) >= LIKING, "Its regard is 20 or more.")
LOVES = Relation("loves", lambda one, other: regard(one, other) >= DEVOTION, "Its regard is 50 or more.")
DISLIKES = Relation("dislikes", lambda one, other: regard(one, other) <= -LIKING, "Its regard is -20 or less.")
HATES = Relation("hates", lambda one, other: regard(one, other) <= -DEVOTION, "Its regard is -50 or less.")
