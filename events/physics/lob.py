from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity
from ..places.go import GoEvent


class LobEvent(Action, frozen=True):
    """Throw a thing through an exit, or so that it comes down on or by a target, which may be in the next place."""

    item: Entity
    direction: str = ""
    target: Entity | None = None

    right = "place"

    def things(self) -> list[Entity]:
        return [self.item]

    def changes(self) -> list[Entity]:
        way = GoEvent(self.actor, self.direction).way
        return [(way and way.to) or (self.target or self.actor).place or self.actor]


class LobbedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    direction: str
    target: Entity | None
