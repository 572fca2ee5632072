from ...engine.bus import Action, Outcome
from ...engine.world import Character


class FleeEvent(Action, frozen=True):
    """Break off and run. With no direction, any open way will do."""

    direction: str = ""

    # The going itself is checked.
    right = None


class FledEvent(Outcome, frozen=True):
    actor: Character
