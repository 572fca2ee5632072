from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class EnterEvent(Action, frozen=True):
    """Get in or on a thing, or go through a door."""

    item: Entity

    right = "enter"


class EnteredEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
