from ...engine.bus import Action, Failure, Outcome
from ...engine.world import Character, Entity, Field, Tag
from ...engine.world.shapes import Whole
from ..skills.practise import skill
from .tools import tool_for

LOCKPICKING = "lockpicking"

SLENDER = Tag("slender", "It is thin enough to pick a lock with.")
LOCK = Field("lock", 50, Whole(0), "How often in 100 its lock defeats a beginner.", implies=("locked",))


class PickEvent(Action, frozen=True):
    item: Entity
    # Left out, it is anything slender that the actor carries.
    tool: Entity | None = None

    minutes = 2

    @property
    def pick(self) -> Entity | None:
        return self.tool or tool_for(self.actor, lambda thing: thing[SLENDER])

    @property
    def odds(self) -> int:
        return 100 - self.item[LOCK] + skill(self.actor, LOCKPICKING)


class LockPickedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    tool: Entity


class LockHeldEvent(Failure, frozen=True):
    actor: Character
    item: Entity
    tool: Entity
    snapped: bool
