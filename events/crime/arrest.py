from ...engine.bus import Action, Event, Outcome
from ...engine.world import Character, Entity


class ArrestEvent(Action, frozen=True):
    """Challenge someone who is wanted. If that has been ignored, take the fine or the person."""

    target: Character

    right = None


class ChallengedEvent(Outcome, frozen=True):
    actor: Character
    target: Character


class SentenceOverEvent(Event, frozen=True):
    """`to` is where the prisoner was taken from."""

    prisoner: Character
    to: Entity


class JailedEvent(Outcome, frozen=True):
    actor: Character
    officer: Character
    minutes: int


class FreedEvent(Outcome, frozen=True):
    actor: Character


class BrokeOutEvent(Outcome, frozen=True):
    actor: Character
