from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class StatusEvent(Meta, frozen=True):
    # Only the money was asked about.
    of_money: bool = False
    # Health is told, though nothing is the matter.
    of_health: bool = False
    of_score: bool = False


class StatusShownEvent(Outcome, frozen=True):
    """Each system that has something to say of a character reports on this."""

    actor: Character
