from ...engine.bus import Action, Attempt, Outcome, Phrase
from ...engine.systems.space.sound import (
    USUAL_LOUDNESS,
)
from ...engine.world import Character, Entity


class NoiseEvent(Attempt, frozen=True):
    """Something makes a sound, which carries for `loudness` metres and wakes whoever hears it."""

    thing: Entity
    text: Phrase
    loudness: float = USUAL_LOUDNESS


class SoundedEvent(Outcome, frozen=True):
    thing: Entity
    text: Phrase
    loudness: float


class HearkenEvent(Action, frozen=True):
    """Listen to one thing, or to all that can be heard. At a door, that is what lies beyond it."""

    item: Entity | None = None

    minutes = 0
    reach = "see"
    right = None


class HearkenedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity | None
