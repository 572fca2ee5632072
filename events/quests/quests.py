from typing import Annotated

from ...engine.bus import Attempt, Outcome
from ...engine.systems.quests.quests import (
    _ON,
)
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class AssignEvent(Attempt, frozen=True):
    """Give the actor a quest, unless it has had it before."""

    quest: Annotated[Entity, Ref(_ON)]
    actor: Character


class ReopenEvent(Attempt, frozen=True):
    """Forget that the actor has had a quest, so that it can be given again."""

    quest: Annotated[Entity, Ref(_ON)]
    actor: Character


class AssignedEvent(Outcome, frozen=True):
    actor: Character
    quest: Entity


class AchievedEvent(Outcome, frozen=True):
    """The event that one of a quest's stages waits for has happened."""

    actor: Character
    quest: Entity


class AdvancedEvent(Outcome, frozen=True):
    """A quest has come to a stage that is still to be done."""

    actor: Character
    quest: Entity
    is_new: bool


class FinishedEvent(Outcome, frozen=True):
    actor: Character
    quest: Entity


class ForfeitedEvent(Outcome, frozen=True):
    actor: Character
    quest: Entity
