from ...engine.bus import Action, Outcome
from ...engine.world import Character


class SneakEvent(Action, frozen=True):
    """Start keeping to the shadows, or with `stop`, walk openly again."""

    stop: bool = False

    right = None


class SneakedEvent(Outcome, frozen=True):
    actor: Character
    stop: bool


class EludedEvent(Outcome, frozen=True):
    """Some of those here have failed to spot a sneak, and some have not."""

    actor: Character
    fooled: tuple[Character, ...]
    aware: tuple[Character, ...]
