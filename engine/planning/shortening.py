"""Takes the detours out of a walkthrough."""

from collections.abc import Callable, Sequence

from ..world import Entity
from .aims import Aim
from .timeline import Timeline

# Lines that may be played to shorten one walkthrough. One that took long to find gets more.
_LEAST_EFFORT, _MOST_EFFORT = 1000, 15_000
# A line, and the place where it is typed.
_Step = tuple[str, Entity | None]


def shortened(timeline: Timeline, aim: Aim, lines: Sequence[str], may_go_on: Callable[[], bool]) -> list[str]:
    """From the end backwards, drop each line, or each round trip, that the rest can do without."""
    timeline.go_to(timeline.start)
    moments, places, limit = [], [], timeline.played + min(_MOST_EFFORT, _LEAST_EFFORT + timeline.played)
    for line in lines:
        moments.append(timeline.now)
        places.append(timeline.player.place)
        timeline.play(line)
        timeline.go_to(timeline.moment([line]))
    steps = list(zip(lines, places, strict=True))
    for start in reversed(range(len(steps))):
        returns = [end for end in range(len(steps) - 1, start, -1) if steps[end][1] is places[start]]
        for end in returns:
            if timeline.played > limit or not may_go_on():
                return [line for line, _ in steps]
            timeline.go_to(moments[start])
            if (rest := _needed(timeline, aim, steps[end:])) is not None:
                steps[start:] = rest
                break
    return [line for line, _ in steps]


def _needed(timeline: Timeline, aim: Aim, steps: list[_Step]) -> list[_Step] | None:
    """Those of the steps that still work, if they meet the goal. It gives up as soon as they stray from their route."""
    kept = []
    for line, place in steps:
        if timeline.player.place is not place:
            break
        if timeline.play(line):
            kept.append((line, place))
            if aim.is_met(timeline.told):
                return kept
    return None
