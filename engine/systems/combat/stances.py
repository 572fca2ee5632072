"""How a fighter stands: guarded, or off balance."""

from ...world import Character, Entity, Field

# Each with the last minute in which it holds.
STANCE: Field[tuple[str, int] | None] = Field("fighting_stance", None, on="characters", until_moved=True)
OPENING: Field[tuple[Character, int] | None] = Field("opening_in_fight", None, on="characters", until_moved=True)


def stance_of(character: Entity) -> str:
    stance = character[STANCE]
    return stance[0] if stance is not None and character.world.now <= stance[1] else ""


def has_opening(actor: Entity, target: Entity) -> bool:
    opening = actor[OPENING]
    return opening is not None and opening[0] is target and actor.world.now <= opening[1]
