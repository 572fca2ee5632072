from ...engine.bus import Action, Outcome
from ...engine.world import WORN, Character, Entity
from ..gear.unequip import UnequipEvent
from .take import TakeEvent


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


def to_hand(actor: Character, item: Entity) -> Action | None:
    """The step that gets a thing into the inventory, from the ground or from being worn."""
    if item.parent is not actor:
        return TakeEvent(actor, item)
    return UnequipEvent(actor, item) if item[WORN] is not None else None
