from ...engine.bus import Attempt, Outcome
from ...engine.world import Character


class WoundEvent(Attempt, frozen=True):
    """Give a lasting wound. With no part, or one that this body lacks, chance picks it."""

    target: Character
    part: str = ""


class WoundedEvent(Outcome, frozen=True):
    target: Character
    part: str
    # The health that the wound itself cost.
    lost: int = 0
