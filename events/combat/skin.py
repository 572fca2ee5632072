from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class SkinEvent(Action, frozen=True):
    """With no tool, any edge that the actor carries is used."""

    target: Entity
    tool: Entity | None = None

    minutes = 10

    def changes(self) -> list[Entity]:
        return [self.target]


class SkinnedEvent(Outcome, frozen=True):
    actor: Character
    target: Entity
    tool: Entity
    gains: tuple[Entity, ...]
    # How many pieces the knife ruined.
    spoilt: int
