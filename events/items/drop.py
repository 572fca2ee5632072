from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class DropEvent(Action, frozen=True):
    item: Entity

    right = "place"

    def changes(self) -> list[Entity]:
        return [self.actor.parent or self.actor]


class DroppedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
