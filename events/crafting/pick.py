from ...engine.bus import Action, Failure, Outcome
from ...engine.systems.crafting.lockpicking import LOCK, LOCKPICKING, SLENDER
from ...engine.systems.crafting.tools import tool_for
from ...engine.systems.stats.skills import skill
from ...engine.world import Character, Entity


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
