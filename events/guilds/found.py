from ...engine.bus import Action, Outcome
from ...engine.world import Character, Guild


class FoundEvent(Action, frozen=True):
    """Start a guild, and join it."""

    name: str

    reach = None
    right = None


class FoundedEvent(Outcome, frozen=True):
    actor: Character
    guild: Guild
