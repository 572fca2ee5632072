from ...engine.bus import Attempt, Outcome, Phrase


class ScoreEvent(Attempt, frozen=True):
    points: int


class ScoredEvent(Outcome, frozen=True):
    points: int
    score: int


class WinEvent(Attempt, frozen=True):
    text: Phrase | None = None


class LoseEvent(Attempt, frozen=True):
    text: Phrase | None = None


class EndedEvent(Outcome, frozen=True):
    # "won" or "lost".
    outcome: str
    text: Phrase | None
