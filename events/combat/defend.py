"""Blocking and dodging last a minute. One that works leaves the attacker open to the next blow."""

from typing import ClassVar

from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Field

# Each with the last minute in which it holds.
STANCE: Field[tuple[str, int] | None] = Field("fighting_stance", None, on="characters", until_moved=True)
OPENING: Field[tuple[Character, int] | None] = Field("opening_in_fight", None, on="characters", until_moved=True)


class DefendEvent(Action, frozen=True):
    """A rule on "defend" covers both ways."""

    stance: ClassVar[str] = "block"
    right = None


class BlockEvent(DefendEvent, frozen=True):
    pass


class DodgeEvent(DefendEvent, frozen=True):
    stance = "dodge"


class BracedEvent(Outcome, frozen=True):
    actor: Character
    stance: str


def stance_of(character: Entity) -> str:
    stance = character[STANCE]
    return stance[0] if stance is not None and character.world.now <= stance[1] else ""


def has_opening(actor: Entity, target: Entity) -> bool:
    opening = actor[OPENING]
    return opening is not None and opening[0] is target and actor.world.now <= opening[1]
