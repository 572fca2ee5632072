"""How long a way takes, and the quickest run of ways between two places."""

import math
from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush

from ...world import Character, Entity, Exit, Field, Location, World
from ...world.entity import PARENT
from ...world.shapes import Flag, Whole
from ...world.traits import CLOSED, HIDDEN, OPENABLE
from .positions import POSITION, distance

PACE = Field("pace", 80, Whole(1), "The metres that it walks in a minute.", on="characters")
STEED = Field("steed", False, Flag(), "It lets anyone ride it.", on="characters")
MOUNT: Field[Character | None] = Field("riding", None, on="characters")

# A place, and the direction in which to leave it.
Step = tuple[Entity, str]
_LIE_OF_THE_LAND = frozenset((PARENT, POSITION.key, Location.exits.key))
_MOST_KNOWN = 20_000


def pace_of(actor: Entity) -> int:
    """That of its mount, or of a vehicle that states one, or else its own."""
    holder = actor.parent
    return (
        holder[PACE] if holder is not None and PACE.key in holder.definition.values else (actor[MOUNT] or actor)[PACE]
    )


def travel_minutes(actor: Entity, origin: Entity, way: Exit) -> int:
    """The exit's own `minutes`, else the distance at the actor's pace, else one."""
    if way.minutes is not None:
        return math.ceil(way.minutes * actor[PACE] / pace_of(actor))
    metres = distance(origin, way.to) if way.to is not None else None
    return max(1, math.ceil(metres / pace_of(actor))) if metres else 1


def route_minutes(actor: Entity, directions: Iterable[str]) -> int:
    """How long it takes to follow them from where the actor is."""
    place, minutes = actor.place, 0
    for direction in directions:
        assert place is not None
        way = place[Location.exits][direction]
        minutes += travel_minutes(actor, place, way)
        place = way.to
    return minutes


def is_usable(actor: Entity, origin: Entity, way: Exit) -> bool:
    """Whether it leads anywhere for this actor now. A shut door may yet be opened, but not a hidden one or a wall."""
    door = way.door if way.door is not None and way.door.exists else None
    if way.to is None or (door is not None and (door[HIDDEN] or (door[CLOSED] and not door[OPENABLE]))):
        return False
    return way.refuse is None if way.if_ is None else way.if_.holds({"self": origin, "actor": actor})


def route(
    actor: Entity, origin: Entity, goal: Entity, allowed: Callable[[Location], bool] | None = None
) -> list[str] | None:
    """The directions of the quickest way to `goal` or a place in it, entering only places that are `allowed`."""
    if allowed is not None:
        found = _search(actor, origin, goal, allowed, {})
        return None if found is None else [direction for _, direction in found]
    memo = actor.world.root.definition.memo
    if "routes" not in memo:
        memo["routes"] = _Known(actor.world)
    known: _Known = memo["routes"]
    return known.route(actor, origin, goal)


class _Known:
    """The routes found so far, so that a walker does not search again at each step. It never changes an answer.

    The rest of a quickest way is the quickest from there on. It holds until a place or its exits change, and while
    each door and condition that the search met gives the same answer.
    """

    def __init__(self, world: World) -> None:
        self._routes: dict[object, tuple[list[Step], int, list[tuple[Entity, Exit, bool]]]] = {}
        # The places that were met, and all that holds them.
        self._ground: set[Entity] = set()
        world.observers.append(self._observe)

    def _observe(self, entity: Entity, key: str, _: object) -> None:
        if key in _LIE_OF_THE_LAND and entity in self._ground:
            self._routes, self._ground = {}, set()

    def route(self, actor: Entity, origin: Entity, goal: Entity) -> list[str] | None:
        aim = goal, actor[PACE], pace_of(actor)
        steps, at, doubts = self._routes.get((origin, aim), (None, 0, ()))
        if steps is None or any(is_usable(actor, place, way) != was for place, way, was in doubts):
            best: dict[Entity, tuple[int, int]] = {}
            if (steps := _search(actor, origin, goal, None, best)) is None:
                return None
            at = 0
            self._keep(actor, steps, aim, best)
        return [direction for _, direction in steps[at:]]

    def _keep(self, actor: Entity, steps: list[Step], aim: object, met: Collection[Entity]) -> None:
        if len(self._routes) > _MOST_KNOWN:
            self._routes = {}
        for place in met:
            if place not in self._ground:
                self._ground.update((place, *place.ancestors()))
        doubts = [
            (place, way, is_usable(actor, place, way))
            for place in met
            for way in place[Location.exits].values()
            if way.door is not None or way.if_ is not None
        ]
        self._routes |= {(place, aim): (steps, at, doubts) for at, (place, _) in enumerate(steps)}


def _search(
    actor: Entity,
    origin: Entity,
    goal: Entity,
    allowed: Callable[[Location], bool] | None,
    best: dict[Entity, tuple[int, int]],
) -> list[Step] | None:
    """It fills `best` with the minutes and steps to each place that it meets."""
    # Fewer steps break a tie in minutes, and then the order in which places are written.
    waiting: list[tuple[int, int, int, Entity]] = [(0, 0, origin.serial, origin)]
    best[origin] = 0, 0
    came: dict[Entity, Step] = {}
    while waiting:
        minutes, steps, _, place = heappop(waiting)
        if place is goal or place.is_within(goal):
            found = []
            while place in came:
                found.append(came[place])
                place = came[place][0]
            return found[::-1]
        if (minutes, steps) > best[place]:
            continue
        for direction, way in place[Location.exits].items():
            if way.to is None or not is_usable(actor, place, way) or (allowed is not None and not allowed(way.to)):
                continue
            cost = minutes + travel_minutes(actor, place, way), steps + 1
            if way.to not in best or cost < best[way.to]:
                best[way.to], came[way.to] = cost, (place, direction)
                heappush(waiting, (*cost, way.to.serial, way.to))
    return None
