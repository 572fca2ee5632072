from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class UnequipEvent(Action, frozen=True):
    """By item or by slot. One by slot is carried out as one by item, so that the item's own rules apply."""

    item: Entity | None = None
    slot: int | None = None

    right = None


class UnequippedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    slot: int
