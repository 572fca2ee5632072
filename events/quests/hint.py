from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Entity


class HintEvent(Meta, frozen=True):
    """With no quest, it is for the first that is in hand."""

    quest: Entity | None = None


class HintedEvent(Outcome, frozen=True):
    actor: Character
    quest: Entity | None
