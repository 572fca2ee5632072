from ...engine.bus import Attempt, Outcome
from ...engine.world import Entity


class RenewEvent(Attempt, frozen=True):
    """Put a thing or creature back as it began, or refill a place, as "returns" does in time."""

    thing: Entity
    # Where it comes back, if the packs place it nowhere.
    to: Entity | None = None


class ReplenishEvent(Attempt, frozen=True):
    """Replace what a holder began with and has lost: those of one sort, or all."""

    holder: Entity
    like: Entity | None = None


class RenewedEvent(Outcome, frozen=True):
    thing: Entity
