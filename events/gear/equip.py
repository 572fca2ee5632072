from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Item


class EquipEvent(Action, frozen=True):
    """`item` may be one of the catalogue: then a copy that the actor carries is used, or else a new one is made."""

    item: Entity
    slot: int | None = None

    right = None

    @property
    def is_from_catalogue(self) -> bool:
        return not self.item.exists and self.item.definition.entity is self.item

    def things(self) -> list[Entity]:
        return [] if self.is_from_catalogue else [self.item]


class EquippedEvent(Outcome, frozen=True):
    actor: Character
    item: Item
    slot: int
    replaced: Item | None
