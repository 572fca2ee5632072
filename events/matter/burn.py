from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class BurnEvent(Action, frozen=True):
    """With no `tool`, the nearest flame is used."""

    item: Entity
    tool: Entity | None = None

    def changes(self) -> list[Entity]:
        return [self.item]


class KindledEvent(Outcome, frozen=True):
    """A flame has been put to a thing, which may or may not take."""

    actor: Character
    item: Entity
    tool: Entity


class UnaffectedEvent(Outcome, frozen=True):
    """What the actor did to a thing has changed nothing."""

    actor: Character
    item: Entity
