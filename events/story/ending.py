from ...engine.bus import Attempt, Outcome, Phrase
from ...engine.world import Field, Prose
from ...engine.world.references import Say

ENDING: Field[Prose | None] = Field("ending", None, Say(), "Arriving here wins, with these words.", on="locations")
INTRO: Field[Prose | None] = Field("intro", None, Say(), "The words that open a new game.", on="pack")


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
