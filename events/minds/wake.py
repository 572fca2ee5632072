from ...engine.bus import Action, Chore, Outcome
from ...engine.world import Character, Entity


class WakeEvent(Action, frozen=True):
    person: Entity

    right = None


class WokeEvent(Outcome, frozen=True):
    person: Character


class StartleChore(Chore[None], frozen=True):
    """Wake someone who is asleep, unless it is helpless."""

    person: Character
