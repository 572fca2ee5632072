from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Field
from ...engine.world.perception import barrier
from ...engine.world.references import Ref

KEY: Field[Entity | None] = Field(
    "key", None, Ref("things"), "The thing that locks and unlocks it. It starts locked.", implies=("locked",)
)


class UnlockEvent(Action, frozen=True):
    item: Entity
    # Left out, it is whichever fitting key the actor carries.
    key: Entity | None = None


class UnlockedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    key: Entity


def fits(key: Entity, lock: Entity) -> bool:
    wanted = lock[KEY]
    return wanted is not None and key.is_a(wanted)


def key_for(actor: Character, lock: Entity) -> Entity | None:
    """A fitting key that the actor carries and can get at."""
    return next((key for key in actor.descendants() if fits(key, lock) and barrier(actor, key) is None), None)
