"""Which key fits which lock."""

from ...world import Character, Entity, Field
from ...world.perception import barrier
from ...world.references import Ref

KEY: Field[Entity | None] = Field(
    "key", None, Ref("things"), "The thing that locks and unlocks it. It starts locked.", implies=("locked",)
)


def fits(key: Entity, lock: Entity) -> bool:
    wanted = lock[KEY]
    return wanted is not None and key.is_a(wanted)


def key_for(actor: Character, lock: Entity) -> Entity | None:
    """A fitting key that the actor carries and can get at."""
    return next((key for key in actor.descendants() if fits(key, lock) and barrier(actor, key) is None), None)
