from typing import ClassVar

from ...engine.bus import Action, Outcome
from ...engine.world import Character


class DefendEvent(Action, frozen=True):
    """A rule on "defend" covers every way."""

    stance: ClassVar[str] = "block"
    right = None


class BlockEvent(DefendEvent, frozen=True):
    pass


class DodgeEvent(DefendEvent, frozen=True):
    stance = "dodge"


class FeintEvent(DefendEvent, frozen=True):
    stance = "feint"


class BracedEvent(Outcome, frozen=True):
    actor: Character
    stance: str
