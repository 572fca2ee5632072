from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class JournalEvent(Meta, frozen=True):
    pass


class JournalShownEvent(Outcome, frozen=True):
    """Each system that keeps notes reports on this."""

    actor: Character
