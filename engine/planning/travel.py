"""The ways to get to a place, and to see there."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from ..systems.matter.fire import STEADY
from ..world import Entity
from ..world.traits import BURNING, DARK, GLOWING
from .deeds import Move
from .planner import Planner, Way
from .routes import Leg, all_places, nearest_first, obstacles, route
from .scripted import by_script, find_passages, pass_by_script
from .trying import deed, insist, is_portable, with_tools
from .wants import (
    At,
    Lit,
    Placed,
    Tagged,
)

_MOST_TRIED, _MOST_ROUTES = 4, 40


def ways_to_be_at(want: At, planner: Planner) -> Iterator[Way]:
    if want.place.section != "locations":
        yield partial(deed, planner, want, "enter", want.place)
        yield partial(deed, planner, want, "climb", want.place)
        yield from by_script(planner, want)
        return
    if Leg not in planner.memo:
        planner.memo[Leg] = ()
        find_passages(planner)
    yield partial(_travel, planner, want)
    if planner.stack.count(want) == 1:
        yield from by_script(planner, want)


def _travel(planner: Planner, want: At) -> None:
    """What stands in the way is seen to before setting out, since there may be no coming back for a key."""
    trail, barred = planner.trail, set[object]()
    start = trail.mark()
    for _ in range(_MOST_ROUTES + len(all_places(planner.world))):
        if not want.gap(trail):
            return
        if not (legs := route(planner, want.place, barred)):
            if trail.mark().steps == start.steps or not barred:
                return
            trail.back_to(start)
        elif blocked := [one for leg in legs for one in obstacles(planner, leg)]:
            barred.update(islice((one for one in blocked if not planner.achieve(one)), 1))
        else:
            for leg in legs:
                mark = trail.mark()
                if not _cross(planner, leg):
                    trail.back_to(mark)
                    barred.add(leg)
                if planner.player.place is not leg.to:
                    break


def _cross(planner: Planner, leg: Leg) -> bool:
    there, by, trail = At(leg.to), leg.by, planner.trail

    def is_there() -> bool:
        return not there.gap(trail)

    with planner.seeing_to(leg):
        if isinstance(by, Entity):
            return planner.by_any(
                chain([partial(deed, planner, there, "climb", by)], with_tools(planner, there, [by])), there
            )
        if isinstance(by, tuple):
            return pass_by_script(planner, *by, there, is_there)
        mark = trail.mark()
        if planner.do(line := f"go {by}", is_a_walk=True) and is_there():
            return True
        trail.back_to(mark)
        ready = partial(planner.achieve, At(leg.origin))
        return insist(planner, ready, lambda: [Move(line)], is_there, leg.origin)


def ways_to_light(want: Lit, planner: Planner) -> Iterator[Way]:
    player, dark = planner.player, want.place[DARK]
    if dark is not None and dark.source != "true":
        yield partial(planner.achieve, planner.holding(dark, want.place, truth=False, site=want.place))
    things = [one for one in planner.world.entities.values() if one.exists and is_portable(one) and one.place]
    for light in nearest_first(planner, (one for one in things if one[BURNING] or one[GLOWING]))[:_MOST_TRIED]:
        yield partial(planner.achieve, Placed(light, player))
    lamps = [one for one in things if one[STEADY]]
    lamps += [one for cause in planner.causes.naming(frozenset((BURNING.name, GLOWING.name))) for one in cause.owners()]
    for lamp in nearest_first(planner, (one for one in dict.fromkeys(lamps) if one.exists))[:_MOST_TRIED]:
        held = [Placed(lamp, player)] * is_portable(lamp)
        yield from (partial(planner.achieve_all, [*held, Tagged(lamp, tag.name)]) for tag in (BURNING, GLOWING))
    yield from by_script(planner, want)
