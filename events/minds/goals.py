from ...engine.bus import Event
from ...engine.world import Character


class DecideEvent(Event, frozen=True):
    """It is time for a character to choose what to do."""

    person: Character

    is_ambient = True
