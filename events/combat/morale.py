from ...engine.bus import Action, Outcome
from ...engine.world import Character


class YieldEvent(Action, frozen=True):
    """Give up a fight, for oneself and one's followers."""

    right = None


class YieldedEvent(Outcome, frozen=True):
    actor: Character
    victor: Character
    # What the victor took.
    gold: int


class DefeatedEvent(Outcome, frozen=True):
    """The target is beaten for the first time. `how` is "died", "fled" or "yielded"."""

    target: Character
    actor: Character | None
    how: str
    # Who shares the credit.
    victors: tuple[Character, ...]
