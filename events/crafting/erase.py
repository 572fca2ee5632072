from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class EraseEvent(Action, frozen=True):
    """Rub out what was written in play and not carved."""

    item: Entity


class ErasedEvent(Outcome, frozen=True):
    """With no actor, water did it."""

    item: Entity
    actor: Character | None
