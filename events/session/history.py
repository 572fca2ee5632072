from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class HistoryEvent(Meta, frozen=True):
    count: int = 20


class HistoryShownEvent(Outcome, frozen=True):
    """`lines` are the commands that were understood, the oldest first."""

    actor: Character
    lines: tuple[str, ...]
