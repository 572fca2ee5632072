"""The one thing that moves time forward."""

from collections.abc import Callable

from ..world import World
from ..world.entity import UNSET
from ..world.timers import Timer
from ..world.world import CLOCK, OUTCOME


class Clock:
    def __init__(self, world: World, fire: Callable[[Timer], None]) -> None:
        self._world, self._fire = world, fire
        # When the time that is passing will be over, unless it is cut short.
        self.until = 0

    def advance(self, minutes: int, is_cut_short: Callable[[], bool] = bool) -> int:
        """Fire the timers that fall due, in order. Returns how many minutes went by."""
        world, root = self._world, self._world.root
        start = root[CLOCK]
        until = self.until = start + minutes
        while (due := world.timers.first(until)) is not None and root[OUTCOME] is None:
            entity, key, timer = due
            root.write(CLOCK.key, max(timer.due, root[CLOCK], start + 1))
            entity.write(key, UNSET)
            if entity.exists:
                self._fire(timer)
            if is_cut_short():
                until = self.until = root[CLOCK]
        root.write(CLOCK.key, until)
        return until - start
