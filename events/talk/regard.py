from ...engine.bus import Attempt, Outcome
from ...engine.world import Character


class RegardEvent(Attempt, frozen=True):
    """Raise or lower a person's regard for the actor."""

    person: Character
    amount: int
    actor: Character


class RegardedEvent(Outcome, frozen=True):
    person: Character
    amount: int
    actor: Character
