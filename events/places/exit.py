from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class ExitEvent(Action, frozen=True):
    """Get out of or off whatever the actor is in or on."""

    right = None


class ExitedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
