from ...engine.bus import Attempt, Chore, Event, Outcome
from ...engine.world import Character


class ProvokeEvent(Attempt, frozen=True):
    """Set the target fighting `foe`, from the next minute."""

    target: Character
    foe: Character


class ProvokedEvent(Outcome, frozen=True):
    target: Character
    foe: Character


class PacifyEvent(Attempt, frozen=True):
    """End the target's fight, for both sides."""

    target: Character


class DisengageChore(Chore[None], frozen=True):
    """Take one fighter out of its fight."""

    fighter: Character


class RoundEvent(Event, frozen=True):
    """It is a fighter's turn."""

    fighter: Character

    is_ambient = True
