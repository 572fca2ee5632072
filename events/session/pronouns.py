from ...engine.bus import Meta
from ...engine.world import Entity


class PronounsEvent(Meta, frozen=True):
    """Each word that stands for something, with what it stands for."""

    meanings: tuple[tuple[str, tuple[Entity, ...]], ...] = ()
