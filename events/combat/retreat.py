from ...engine.bus import Action, Chore, Failure, Outcome
from ...engine.world import Character


class RetreatEvent(Action, frozen=True):
    """Back out of reach, without leaving the place."""

    right = None


class RetreatedEvent(Outcome, frozen=True):
    actor: Character


class CorneredEvent(Failure, frozen=True):
    """A foe has kept the actor from retreating or fleeing."""

    actor: Character
    foe: Character


class HoldBackChore(Chore[bool], frozen=True):
    """Roll to break away from the foe that is hardest to shake off, and post the failure."""

    actor: Character
