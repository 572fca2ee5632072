from typing import Annotated

from ...engine.bus import Outcome
from ...engine.world import Character, Entity
from ...engine.world.references import Ref
from .deed import PlotAction


class BuildEvent(PlotAction, frozen=True):
    structure: Annotated[Entity, Ref("things")]

    minutes = 30
    right = "build"

    def things(self) -> list[Entity]:
        return []

    def changes(self) -> list[Entity]:
        return [self.actor.place or self.actor]


class BuiltEvent(Outcome, frozen=True):
    actor: Character
    structure: Entity
    materials: tuple[Entity, ...]
