from ...engine.bus import Attempt, Outcome
from ...engine.world import Character


class PractiseEvent(Attempt, frozen=True):
    """Count `amount` uses of a skill."""

    actor: Character
    skill: str
    amount: int = 1


class SkillRoseEvent(Outcome, frozen=True):
    actor: Character
    skill: str
    rank: int
