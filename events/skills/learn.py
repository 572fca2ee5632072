from ...engine.bus import Action, Attempt, Outcome
from ...engine.world import Character, Entity


class LearnEvent(Action, frozen=True):
    """Take a lesson from a trainer or a book."""

    subject: str
    teacher: Entity

    reach = "see"
    right = None


class StudiedEvent(Outcome, frozen=True):
    actor: Character
    subject: str
    teacher: Entity
    minutes: int
    fee: int


class TeachEvent(Attempt, frozen=True):
    """Give the actor a spell, or ranks in a skill, at once."""

    actor: Character
    subject: str
    ranks: int = 1


class SpellLearntEvent(Outcome, frozen=True):
    actor: Character
    spell: Entity
