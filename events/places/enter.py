from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class EnterEvent(Action, frozen=True):
    """Get in or on a thing, or go through a door."""

    item: Entity
    # To sit or lie there, which is worth no climb.
    to_rest: bool = False
    to_stand: bool = False

    right = "enter"


class EnteredEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
