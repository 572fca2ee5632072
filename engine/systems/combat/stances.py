"""How a fighter stands: guarded, or off balance."""

from ...world import Character, Entity, Field
from .moves import ANSWERS, INTENT, move_of

# Each with the last minute in which it holds.
STANCE: Field[tuple[str, int] | None] = Field("fighting_stance", None, on="characters", until_moved=True)
OPENING: Field[tuple[Character, int] | None] = Field("opening_in_fight", None, on="characters", until_moved=True)


def stance_of(character: Entity) -> str:
    stance = character[STANCE]
    return stance[0] if stance is not None and character.world.now <= stance[1] else ""


def has_opening(actor: Entity, target: Entity) -> bool:
    opening = actor[OPENING]
    return opening is not None and opening[0] is target and actor.world.now <= opening[1]


# The minute in which it lost its balance, and the first in which it has it again.
OFF_BALANCE: Field[tuple[int, int] | None] = Field("off_balance_during", None, on="characters", until_moved=True)


def stagger(character: Entity, minutes: int = 2) -> None:
    """A foe loses its next move. For so many minutes, this one counted, blows at it are sure and harder."""
    now = character.world.now
    character[OFF_BALANCE], character[INTENT] = (now, now + minutes), None


def is_off_balance(character: Entity) -> bool:
    during = character[OFF_BALANCE]
    return during is not None and character.world.now < during[1]


def is_open(fighter: Entity) -> bool:
    """Whether now is the time to strike it."""
    return is_off_balance(fighter) or ((move := move_of(fighter)) is not None and "strike" in move[ANSWERS])


def is_reeling(character: Entity) -> bool:
    """Whether this is the move that it loses."""
    during = character[OFF_BALANCE]
    return during is not None and character.world.now <= during[0] + 1
