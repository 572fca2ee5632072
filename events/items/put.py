from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class PutEvent(Action, frozen=True):
    item: Entity
    holder: Entity

    right = "place"

    def changes(self) -> list[Entity]:
        return [self.holder]


class PlacedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    holder: Entity
    # A preposition such as "under", if the item was left on the floor by the holder.
    relation: str = ""
