"""Attempts at one aim, each more daring or more wayward than the last."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from ..bus.bounds import Bound
from . import conditions, handling, people, story, travel
from .causes import Causes
from .planner import Daring, Met, Planner, Spent, Way
from .routes import Linked, Wider, all_places
from .scripted import by_script, usual_ways
from .timeline import Timeline
from .wants import (
    At,
    Away,
    Carrying,
    Ended,
    Exposed,
    Holds,
    Knows,
    Lit,
    Occurs,
    Opened,
    Placed,
    Regarded,
    Stage,
    Supply,
    Tagged,
    Want,
)

# The lines and suppositions for an attempt, and for each stage of its quest, twice as many each time round; and more
# for each step that it keeps.
_SHARE, _PER_STAGE, _PER_STEP = 2000, 300, 30
_MOST_EARLY = 3


def _scripted_ways(want: Want, planner: Planner) -> Iterator[Way]:
    return by_script(planner, want)


_WAYS: dict[type[Want], Callable[[Any, Planner], Iterator[Way]]] = {
    At: travel.ways_to_be_at,
    Away: handling.ways_to_remove,
    Carrying: handling.ways_to_carry,
    Ended: story.ways_to_end,
    Exposed: handling.ways_to_expose,
    Holds: conditions.ways_to_hold,
    Linked: _scripted_ways,
    Wider: _scripted_ways,
    Knows: people.ways_to_know,
    Regarded: people.ways_to_please,
    Lit: travel.ways_to_light,
    Occurs: story.ways_to_bring_about,
    Opened: handling.ways_to_open,
    Placed: handling.ways_to_place,
    Stage: story.ways_to_advance,
    Tagged: handling.ways_to_tag,
}


def _ways(want: Want, planner: Planner) -> Iterator[Way]:
    ways = partial(_WAYS.get(type(want), usual_ways), want, planner)

    def on_a_wider_map() -> bool:
        is_nearer = planner.nearer(want)
        if not planner.achieve(Wider(len(all_places(planner.world)))):
            return False
        return is_nearer() or planner.by_any(ways(), want)

    yield from ways()
    is_missing = any(isinstance(one, At) or (isinstance(one, Supply) and one.count == 1) for one in planner.unmet)
    is_beyond_the_map = is_missing or planner.daring >= Daring.DOGGED
    if is_beyond_the_map and planner.stack == [want]:
        yield on_a_wider_map


class Plans:
    def __init__(self, timeline: Timeline, causes: Causes, bounds: Sequence[Bound]) -> None:
        self.planner, self._timeline = Planner(timeline, causes, bounds, _ways), timeline
        self.attempts = 0
        # What earlier attempts could not have when they came to need it, and so is seen to at the outset.
        self._early: list[Want] = []

    def attempt(
        self,
        wants: Sequence[Want],
        is_met: Callable[[], bool],
        is_lost: Callable[[], bool],
        may_go_on: Callable[[], bool],
    ) -> list[str] | None:
        """The lines from the world as it stands, which is left as it was."""
        planner, trail = self.planner, self.planner.trail
        turn, daring = divmod(self.attempts, len(Daring))
        self.attempts += 1
        stages = sum(want.done for want in wants if isinstance(want, Stage))
        limit = self._effort() + (_SHARE + _PER_STAGE * stages) * 2**turn
        planner.is_met, planner.is_lost = is_met, is_lost
        planner.may_go_on = lambda: self._effort() < limit + _PER_STEP * len(trail.steps) and may_go_on()
        unmet = [want for want in planner.unmet if not isinstance(want, At | Ended)]
        self._early = planner.shuffled(dict.fromkeys((*unmet, *self._early)))[:_MOST_EARLY] if turn else []
        planner.begin(Daring(daring), whim=0.4 * bool(turn))
        with trail.supposing(), suppress(Spent):
            try:
                for want in self._early:
                    planner.pursue(want)
                # A later want may undo an earlier.
                all(map(planner.pursue, [*wants, *wants]))
            except Met:
                return [step.line for step in trail.steps]
        return None

    def _effort(self) -> int:
        return self._timeline.played + self.planner.trail.suppositions
