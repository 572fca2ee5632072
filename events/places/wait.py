from typing import Annotated

from ...engine.bus import Action
from ...engine.world.shapes import Minutes


class WaitEvent(Action, frozen=True):
    """Its outcome is the engine's `TimePassedEvent`."""

    length: Annotated[int, Minutes()] = 1

    minutes = 0
    right = None
    interruptible = True
