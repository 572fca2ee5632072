from ...engine.bus import Action, Outcome
from ...engine.world import Character, Guild


class LeaveEvent(Action, frozen=True):
    """Leave one's guild."""

    right = None


class LeftEvent(Outcome, frozen=True):
    actor: Character
    guild: Guild
    # Who leads the guild now, if the actor did.
    successor: Character | None = None
