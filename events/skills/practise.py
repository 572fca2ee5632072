from ...engine.bus import Attempt, Outcome
from ...engine.world import Character, Entity


class PractiseEvent(Attempt, frozen=True):
    """Count `amount` uses of a skill."""

    actor: Character
    skill: str
    amount: int = 1
    # The percent chance that the task had, and what it was done on, where those are known.
    odds: float | None = None
    on: Entity | None = None


class SkillRoseEvent(Outcome, frozen=True):
    actor: Character
    skill: str
    rank: int
