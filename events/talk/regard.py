"""What one character thinks of another."""

from collections.abc import Mapping

from ...engine.bus import Attempt, Outcome
from ...engine.world import Character, Entity, Field, Relation
from ...engine.world.shapes import Whole
from .facts import REPUTE, knowledge

LIKING, DEVOTION = 20, 50

DISPOSITION = Field("disposition", 0, Whole(-100, 100), "Its regard for a stranger.", on="characters")
OPINIONS: Field[Mapping[Entity, int]] = Field("opinions", {}, on="characters")


class RegardEvent(Attempt, frozen=True):
    """Raise or lower a person's regard for the actor."""

    person: Character
    amount: int
    actor: Character


class RegardedEvent(Outcome, frozen=True):
    person: Character
    amount: int
    actor: Character


def regard(person: Entity, other: Entity | str) -> int:
    """Its disposition, its own dealings with the other, and all that it has seen or heard of the other."""
    if isinstance(other, str):
        return person[DISPOSITION]
    heard = sum(one.fact[REPUTE] for one in knowledge(person) if one.about is other)
    return person[DISPOSITION] + person[OPINIONS].get(other, 0) + heard


LIKES = Relation("likes", lambda one, other: regard(one, other) >= LIKING, "Its regard is 20 or more.")
LOVES = Relation("loves", lambda one, other: regard(one, other) >= DEVOTION, "Its regard is 50 or more.")
DISLIKES = Relation("dislikes", lambda one, other: regard(one, other) <= -LIKING, "Its regard is -20 or less.")
HATES = Relation("hates", lambda one, other: regard(one, other) <= -DEVOTION, "Its regard is -50 or less.")
