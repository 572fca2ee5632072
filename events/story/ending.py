from ...engine.bus import Attempt, Outcome, Phrase
from ...engine.world import Character


class ScoreEvent(Attempt, frozen=True):
    points: int


class ScoredEvent(Outcome, frozen=True):
    points: int
    score: int
    # Whose score it is in a shared world.
    actor: Character | None = None


class WinEvent(Attempt, frozen=True):
    text: Phrase | None = None


class LoseEvent(Attempt, frozen=True):
    text: Phrase | None = None


class EndedEvent(Outcome, frozen=True):
    # "won" or "lost".
    outcome: str
    text: Phrase | None
    # Whose ending it is in a shared world.
    actor: Character | None = None
