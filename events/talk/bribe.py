from ...engine.bus import Outcome
from ...engine.world import Character
from .address import Address


class BribeEvent(Address, frozen=True):
    """Hand over gold, which buys regard."""

    gold: int

    placates = True


class BribedEvent(Outcome, frozen=True):
    actor: Character
    person: Character
    gold: int
