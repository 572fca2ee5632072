from ...engine.bus import Meta
from ...engine.world import Character


class IgnoreEvent(Meta, frozen=True):
    player: Character


class UnignoreEvent(IgnoreEvent, frozen=True):
    pass
