from ...engine.bus import Action, Failure, Outcome
from ...engine.world import Character, Entity


class TreatEvent(Action, frozen=True):
    """Tend one wound. With no `item`, a dressing that the actor carries is used, if there is one."""

    target: Entity
    part: str = ""
    item: Entity | None = None

    def changes(self) -> list[Entity]:
        return [self.item] if self.item is not None and not self.item.is_within(self.actor) else []


class TreatedEvent(Outcome, frozen=True):
    actor: Character
    target: Character
    part: str
    item: Entity | None


class MistreatedEvent(Failure, frozen=True):
    actor: Character
    target: Character
    part: str
