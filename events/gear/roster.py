from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Entity


class RosterEvent(Meta, frozen=True):
    """List everything of one sort: "players", "guilds" or "gear"."""

    sort: str
    by_name: bool = False


class RosterShownEvent(Outcome, frozen=True):
    actor: Character
    sort: str
    listed: tuple[Entity, ...]
