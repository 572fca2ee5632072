from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class InventoryEvent(Meta, frozen=True):
    pass


class InventoryShownEvent(Outcome, frozen=True):
    actor: Character
