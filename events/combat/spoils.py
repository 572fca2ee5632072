from ...engine.bus import Outcome
from ...engine.world import Entity


class SpoilsFoundEvent(Outcome, frozen=True):
    """Beating or opening `source` has brought a piece of gear to light."""

    source: Entity
    item: Entity
    qualities: tuple[str, ...]
