from ...engine.bus import Attempt, Outcome
from ...engine.world import Character, Guild


class FavourEvent(Attempt, frozen=True):
    """Raise a character's standing with a guild, or with a negative amount lower it."""

    actor: Character
    guild: Guild
    amount: int


class FavouredEvent(Outcome, frozen=True):
    actor: Character
    guild: Guild
    amount: int


class RankedEvent(Outcome, frozen=True):
    """A member's standing has carried it to another rank."""

    actor: Character
    guild: Guild
    title: str
    promoted: bool
