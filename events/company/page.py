from ...engine.bus import Meta
from ...engine.world import Character


class PageEvent(Meta, frozen=True):
    player: Character
    text: str
