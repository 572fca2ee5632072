"""Gives each place a cell of a grid, in the direction that its exits say wherever that cell is free."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from ..world import Location

Cell = tuple[int, int]

COMPASS: dict[str, Cell] = {
    f"{down}{across}": (x, y)
    for y, down in ((-1, "north"), (0, ""), (1, "south"))
    for x, across in ((-1, "west"), (0, ""), (1, "east"))
    if x or y
}
_LEANINGS = {"up": (1, -1), "down": (-1, 1), "in": (1, 1), "out": (-1, -1)}
_NARROWEST = 5


def _every_exit(place: Location) -> dict[str, Location | None]:
    return {direction: way.to for direction, way in place.exits.items()}


def lay_out(
    places: Sequence[Location], ways: Callable[[Location], Mapping[str, Location | None]] = _every_exit
) -> dict[Location, Cell]:
    """Columns and rows count from 0. Groups of places with no way between them are set out in rows."""
    links: dict[Location, list[tuple[Location, Cell, bool]]] = {place: [] for place in places}
    for place in places:
        for direction, to in ways(place).items():
            if to is not None:
                x, y = COMPASS.get(direction) or _LEANINGS.get(direction, (1, 0))
                links[place].append((to, (x, y), direction in COMPASS))
                links[to].append((place, (-x, -y), direction in COMPASS))
    cells: dict[Location, Cell] = {}
    left = top = bottom = 0
    widest = max(_NARROWEST, int(len(places) ** 0.5))
    for place in places:
        if place in cells:
            continue
        group = _group(place, links)
        columns, rows = zip(*group.values(), strict=True)
        west, north, width = min(columns), min(rows), max(columns) - min(columns) + 1
        if left and left + width > widest:
            left, top = 0, bottom
        cells.update((one, (x - west + left, y - north + top)) for one, (x, y) in group.items())
        left, bottom = left + width, max(bottom, top + max(rows) - north + 1)
    return cells


def _group(first: Location, links: dict[Location, list[tuple[Location, Cell, bool]]]) -> dict[Location, Cell]:
    cells: dict[Location, Cell] = {}
    taken: set[Cell] = set()
    searches: dict[Cell, Iterator[Cell]] = {}
    # Compass exits choose their cells first; stairs and named ways take what is left.
    firm: deque[tuple[Location, Cell, Cell]] = deque([(first, (0, 0), (0, 0))])
    loose: deque[tuple[Location, Cell, Cell]] = deque()
    while firm or loose:
        place, origin, (east, south) = (firm or loose).popleft()
        if place in cells:
            continue
        cell = origin[0] + east, origin[1] + south
        while cell in taken:
            cell = next(searches.setdefault(origin, _around(origin)))
        cells[place] = cell
        taken.add(cell)
        for other, step, is_firm in links[place]:
            (firm if is_firm else loose).append((other, cell, step))
    return cells


def _around(centre: Cell) -> Iterator[Cell]:
    for reach in count(1):
        for along in range(-reach, reach):
            for x, y in ((reach, along), (-along, reach), (-reach, -along), (along, -reach)):
                yield centre[0] + x, centre[1] + y
