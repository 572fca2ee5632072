from typing import Annotated

from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity
from ...engine.world.shapes import Minutes


class RestEvent(Action, frozen=True):
    """With no length, it lasts until the actor has recovered."""

    length: Annotated[int | None, Minutes()] = None
    bed: Entity | None = None

    minutes = 0
    right = None
    interruptible = True


class SleepEvent(RestEvent, frozen=True):
    """A rest in the best bed at hand. With no length, it lasts until dawn, or for 8 hours by day."""


class RestedEvent(Outcome, frozen=True):
    """`minutes` is what the rest was worth: the time that it took, multiplied by the comfort of the bed."""

    actor: Character
    minutes: int
