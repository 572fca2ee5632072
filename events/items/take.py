from typing import Self

from ...engine.bus import Action, Outcome
from ...engine.world import WORN, Character, Entity
from ..gear.unequip import UnequipEvent


class TakeEvent(Action, frozen=True):
    item: Entity

    hands_off = False

    @classmethod
    def to_hand(cls, actor: Character, item: Entity) -> Action | None:
        """The step that gets a thing into the inventory, from the ground or from being worn."""
        if item.parent is not actor:
            return cls(actor, item)
        return UnequipEvent(actor, item) if item[WORN] is not None else None

    @classmethod
    def fetch(cls, actor: Character, tool: Entity | None) -> Self | None:
        """The step that picks up a tool that was named where it lay."""
        return cls(actor, tool) if tool is not None and not tool.is_within(actor) else None


class TakenEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    origin: Entity | None
