from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class PutGoldEvent(Action, frozen=True):
    """Leave gold in or on a holder, or with none, on the ground."""

    gold: int
    holder: Entity | None = None

    right = "place"


class GoldPlacedEvent(Outcome, frozen=True):
    actor: Character
    gold: int
    holder: Entity | None
