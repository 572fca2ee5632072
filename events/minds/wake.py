from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class WakeEvent(Action, frozen=True):
    person: Entity

    right = None


class WokeEvent(Outcome, frozen=True):
    person: Character
