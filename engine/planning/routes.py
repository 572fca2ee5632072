"""The map as a plan sees it: every way that might be made passable, and what stands in it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from ..systems.space.heights import TOP
from ..world import Entity, Location, World
from .causes import Cause
from .planner import Planner
from .trail import Trail
from .wants import Opened, Want

# In steps: what a way counts for beyond its length, for each thing that must be seen to first.
_OBSTACLE, _EXERTION = 12, 4


@dataclass(frozen=True)
class Linked(Want):
    origin: Entity
    direction: str
    to: Entity

    def gap(self, trail: Trail) -> float:
        way = self.origin[Location.exits].get(self.direction)
        return way is None or way.to is not self.to

    @property
    def words(self) -> frozenset[str]:
        return frozenset(["link"])


@dataclass(frozen=True)
class Wider(Want):
    """There are more places than so many, as when a script has made a dungeon."""

    count: int

    def gap(self, trail: Trail) -> float:
        return len(all_places(trail.world)) <= self.count

    @property
    def words(self) -> frozenset[str]:
        return frozenset(["link"])


def all_places(world: World) -> list[Entity]:
    """Those that were made in play too."""
    return [place for like in world.section("locations") for place in like.definition.instances]


class Leg(NamedTuple):
    origin: Entity
    to: Entity
    # A direction, a thing to climb, or a script with its owner.
    by: str | Entity | tuple[Cause, Entity]


def obstacles(planner: Planner, leg: Leg) -> list[Want]:
    way = leg.origin[Location.exits].get(leg.by) if isinstance(leg.by, str) else None
    if isinstance(leg.by, str) and (way is None or way.to is not leg.to):
        return [Linked(leg.origin, leg.by, leg.to)]
    wants: list[Want] = [Opened(way.door)] if way and way.door else []
    if way and way.if_ is not None:
        wants.append(planner.holding(way.if_, leg.origin, site=leg.origin))
    return [want for want in wants if want.gap(planner.trail)]


def _legs_from(planner: Planner, place: Entity) -> Iterator[Leg]:
    for direction, way in place[Location.exits].items():
        if way.to is not None and (way.refuse is None or way.if_ is not None):
            yield Leg(place, way.to, direction)
    yield from (Leg(place, top, thing) for thing in place.contents if (top := thing[TOP]) is not None)
    yield from (leg for leg in planner.memo.get(Linked, ()) if leg.origin is place)
    for cause, owner, to in planner.memo.get(Leg, ()):
        if owner.place in (place, None) and to is not place:
            yield Leg(place, to, (cause, owner))


def _toil(leg: Leg) -> int:
    """An exit with no way back may be a trap."""
    if not isinstance(leg.by, str):
        return _EXERTION if isinstance(leg.by, Entity) else _OBSTACLE
    return 1 if any(way.to is leg.origin for way in leg.to[Location.exits].values()) else _OBSTACLE


def survey(
    planner: Planner, barred: Collection[object] = (), goals: Collection[Entity] = ()
) -> dict[Entity, tuple[float, Leg | None]]:
    """For each place that might be reached, up to the first of some goals: what that would cost, and the last leg."""
    start, order = planner.player.place, count()
    assert start is not None
    found: dict[Entity, tuple[float, Leg | None]] = {}
    waiting: list[tuple[float, int, Entity, Leg | None]] = [(0, 0, start, None)]
    while waiting:
        cost, _, place, last = heappop(waiting)
        if place in found:
            continue
        found[place] = cost, last
        if any(place is goal or place.is_within(goal) for goal in goals):
            break
        for leg in _legs_from(planner, place):
            if leg.to in found or leg in barred or leg in planner.busy:
                continue
            wants = obstacles(planner, leg)
            if not any(want in planner.stack or want in barred for want in wants):
                heappush(waiting, (cost + _toil(leg) + _OBSTACLE * len(wants), next(order), leg.to, leg))
    return found


def route(planner: Planner, goal: Entity, barred: Collection[object]) -> list[Leg]:
    """To the goal or a place in it; empty if there is none."""
    found, legs = survey(planner, barred, [goal]), list[Leg]()
    place = next((one for one in found if one is goal or one.is_within(goal)), None)
    while place is not None and (leg := found[place][1]) is not None:
        legs.append(leg)
        place = leg.origin
    return legs[::-1]


def side_of(planner: Planner, thing: Entity) -> Entity | None:
    """Where to stand to reach it. A door has two sides."""
    place = thing.place
    beyond = [way.to for way in place[Location.exits].values() if way.door is thing and way.to] if place else []
    if place is None or not beyond:
        return place
    found = survey(planner, goals=[place, *beyond])
    return min((place, *beyond), key=lambda side: found.get(side, (inf,))[0])


def nearest_first(planner: Planner, things: Iterable[Entity]) -> list[Entity]:
    """What lies loose comes before what is shut away or another's."""
    things, player = list(things), planner.player
    found = survey(planner) if len(things) > 1 else {}

    def cost(thing: Entity) -> tuple[float, int]:
        if thing.is_within(player):
            return -1, thing.serial
        far = inf if thing.place is None else found.get(thing.place, (inf,))[0]
        return far + _EXERTION * (thing.parent is not thing.place), thing.serial

    return planner.shuffled(sorted(things, key=cost))
