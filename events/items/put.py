from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity
from ...engine.world.manner import manner_of
from ...engine.world.tops import TOPPED


class PutEvent(Action, frozen=True):
    item: Entity
    holder: Entity

    right = "place"

    @property
    def is_on_top(self) -> bool:
        return self.holder[TOPPED] and manner_of(self).relation == "on"

    def changes(self) -> list[Entity]:
        return [self.holder]


class PlacedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    holder: Entity
    # A preposition such as "under", if the item was left on the floor by the holder.
    relation: str = ""
