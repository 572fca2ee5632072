from ...engine.bus import Action, Outcome
from ...engine.world import Character


class AwardEvent(Action, frozen=True):
    """Give the actor experience."""

    amount: int

    minutes = 0
    right = None


class AwardedEvent(Outcome, frozen=True):
    actor: Character
    # 0 at the highest level, where an award changes nothing.
    amount: int
    levels: int


class LevelledEvent(Outcome, frozen=True):
    actor: Character
    level: int
