from ...engine.bus import Action, Attempt, Failure, Outcome
from ...engine.systems.matter.properties import WET, weight_of
from ...engine.systems.space.heights import (
    _EASY_LOAD,
    CLIMBING,
    GRIP,
    TOP,
)
from ...engine.systems.stats.skills import skill
from ...engine.world import Character, Entity


class ClimbEvent(Action, frozen=True):
    item: Entity

    right = "enter"

    def changes(self) -> list[Entity]:
        return [self.item[TOP] or self.item]

    @property
    def odds(self) -> float:
        item = self.item
        grip = item[GRIP] / 2 if item[WET] or item.has("slippery") else item[GRIP]
        load = sum(map(weight_of, self.actor.contents))
        return grip + skill(self.actor, CLIMBING) - max(0, load - _EASY_LOAD)


class ClimbedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity


class LostGripEvent(Failure, frozen=True):
    actor: Character
    item: Entity


class FallEvent(Attempt, frozen=True):
    """Fall so many metres, or else from whatever the target is on. `to` is where it lands, if not in the same place."""

    target: Character
    metres: float = 0
    to: Entity | None = None


class FellEvent(Outcome, frozen=True):
    target: Character
    metres: int
