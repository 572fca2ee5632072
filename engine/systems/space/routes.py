"""How long a way takes, and the quickest run of ways between two places."""

import math
from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from ...world import Character, Entity, Exit, Field, Location
from ...world.shapes import Flag, Whole
from ...world.traits import CLOSED, HIDDEN, OPENABLE
from .positions import distance

PACE = Field("pace", 80, Whole(1), "The metres that it walks in a minute.", on="characters")
STEED = Field("steed", False, Flag(), "It lets anyone ride it.", on="characters")
MOUNT: Field[Character | None] = Field("riding", None, on="characters")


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
    # Fewer steps break a tie in minutes, and then the order in which places are written.
    waiting: list[tuple[int, int, int, Entity]] = [(0, 0, origin.serial, origin)]
    best = {origin: (0, 0)}
    came: dict[Entity, tuple[Entity, str]] = {}
    while waiting:
        minutes, steps, _, place = heappop(waiting)
        if place is goal or place.is_within(goal):
            directions = []
            while place in came:
                place, direction = came[place]
                directions.append(direction)
            return directions[::-1]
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
