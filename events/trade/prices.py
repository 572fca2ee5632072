from ...engine.bus import Event
from ...engine.world import Character


class RestockEvent(Event, frozen=True):
    merchant: Character

    is_ambient = True
