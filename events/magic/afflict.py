from typing import Annotated

from ...engine.bus import Attempt, Event, Outcome
from ...engine.systems.stats.afflictions import CONDITION
from ...engine.world import Character, Entity


class AfflictEvent(Attempt, frozen=True):
    """Begin a condition, or renew it. `minutes` overrides how long it lasts."""

    target: Character
    condition: Annotated[Entity, CONDITION]
    minutes: int = 0
    actor: Character | None = None


class AfflictedEvent(Outcome, frozen=True):
    target: Character
    condition: Entity


class CureEvent(Attempt, frozen=True):
    """End a condition, and any that `is` it."""

    target: Character
    condition: Annotated[Entity, CONDITION]


class CuredEvent(Outcome, frozen=True):
    """A condition is over, whether it was cured or ran its course."""

    target: Character
    condition: Entity


class ConditionDueEvent(Event, frozen=True):
    target: Character
    condition: Entity
    is_over: bool
