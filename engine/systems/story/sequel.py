"""A win that play goes on after."""

from ...world import Condition, Entity, Field
from ...world.references import If
from ...world.world import OUTCOME
from .players import tally

PLAYS_ON: Field[Condition | None] = Field(
    "plays_on", None, If(), "While this holds, a win does not end the story.", on="settings"
)
# Apart from `OUTCOME`, which is what stops play.
HAS_WON = Field("has_won", False, on="world")


def outcome_of(character: Entity) -> str | None:
    """How its story ended, or else "won" if it has gone on from a win."""
    keeper = tally(character)
    return keeper[OUTCOME] or ("won" if keeper[HAS_WON] else None)
