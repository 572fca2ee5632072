"""One aim, sought from both ends."""

from collections.abc import Callable, Sequence
from functools import partial

from ..bus.bounds import Bound
from .aims import Aim
from .authored import Authored
from .causes import Causes
from .forward.relevance import Relevance
from .forward.search import Search
from .planner import Daring
from .plans import Plans
from .timeline import Moment, Timeline

# Of lines, for the forward search.
_LEAST_TURN = 1000


class BothWays:
    """Plans backward from the aim. Once plain plans have failed, they take turns with a search forward."""

    def __init__(
        self, timeline: Timeline, aim: Aim, authored: Authored, causes: Causes, bounds: Sequence[Bound]
    ) -> None:
        self._timeline, self._aim, self._plans = timeline, aim, Plans(timeline, causes, bounds)
        self._wants = aim.wants(self._plans.planner.compiler, timeline.told)
        self._relevance = partial(Relevance, authored, aim, bounds)
        self.places = self._plans.planner.entered

    def run(self, may_go_on: Callable[[], bool]) -> list[str] | None:
        timeline = self._timeline
        for _ in Daring:
            if (lines := self._planned(timeline.start, may_go_on)) is not None:
                return lines
        search = Search(timeline, self._aim, self._relevance())
        while may_go_on():
            until = timeline.played + _LEAST_TURN + timeline.played
            found = search.run(lambda: timeline.played < until and may_go_on())  # noqa: B023
            self.places |= search.places
            if found is not None:
                return found.walkthrough()
            for start in (search.furthest, timeline.start, timeline.start):
                if (lines := self._planned(start, may_go_on)) is not None:
                    return lines
        return None

    def _planned(self, start: Moment, may_go_on: Callable[[], bool]) -> list[str] | None:
        timeline, aim = self._timeline, self._aim
        timeline.go_to(start)
        steps = self._plans.attempt(self._wants, lambda: aim.is_met(timeline.told), aim.is_lost, may_go_on)
        return None if steps is None else [*start.walkthrough(), *steps]
