"""Draws places on a grid by their compass directions. What no grid can hold is left to the list in words."""

import unicodedata
from collections.abc import Sequence

from ...world import Location
from ...world.words import printable
from .visits import MappedPlace

Cell = tuple[int, int]

_COMPASS = {
    "north": (0, -1, "|"),
    "south": (0, 1, "|"),
    "east": (1, 0, "-"),
    "west": (-1, 0, "-"),
    "northeast": (1, -1, "/"),
    "southwest": (-1, 1, "/"),
    "northwest": (-1, -1, "\\"),
    "southeast": (1, 1, "\\"),
}
# The whole drawing fits a window of 80 columns.
_WIDEST, _LONGEST_NAME = 76, 20
_MOST_COLUMNS, _MOST_ROWS = 5, 7


def draw(places: Sequence[MappedPlace]) -> list[str]:
    """The first place is marked as the viewer's. The frame is dotted, since every line must end in a period."""
    cells = _lay_out(places)
    columns = len({x for x, _ in cells.values()})
    room = min(_LONGEST_NAME, (_WIDEST - 1) // columns - 3)
    # Places stand at even coordinates, and the ways between them at odd ones.
    marks = {
        (2 * x, 2 * y): ("[{}]" if (x, y) != (0, 0) else "*{}*").format(_shortened(place.name, room))
        for place, (x, y) in cells.items()
    }
    taken = set(cells.values())
    for mapped in (one for one in places if one.place in cells):
        x, y = cells[mapped.place]
        for direction, to in mapped.ways:
            if direction in _COMPASS:
                east, south, line = _COMPASS[direction]
                next_to, between = (x + east, y + south), (2 * x + east, 2 * y + south)
                if to is not None and cells.get(to) == next_to:
                    marks[between] = line if marks.get(between, "?") in (line, "?") else "X"
                elif to is None or next_to not in taken:
                    marks.setdefault(between, "?" if to is None else line)
    return _framed(marks)


def _lay_out(places: Sequence[MappedPlace]) -> dict[Location, Cell]:
    cells = {places[0].place: (0, 0)}
    for mapped in places:
        for direction, to in mapped.ways if mapped.place in cells else ():
            if to is not None and to not in cells and direction in _COMPASS:
                (x, y), (east, south, _) = cells[mapped.place], _COMPASS[direction]
                cell = (x + east, y + south)
                columns, rows = (len(set(axis)) for axis in zip(cell, *cells.values(), strict=True))
                if cell not in cells.values() and columns <= _MOST_COLUMNS and rows <= _MOST_ROWS:
                    cells[to] = cell
    return cells


def _framed(marks: dict[Cell, str]) -> list[str]:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    widths = {x: max(_width(marks.get((x, y), " ")) for y in ys) for x in xs}
    rows = [f". {''.join(_centred(marks.get((x, y), ''), widths[x]) for x in xs)} ." for y in ys]
    edge = "." * (sum(widths.values()) + 4)
    return [edge, *rows, edge]


def _centred(mark: str, width: int) -> str:
    """A place is padded inside its brackets, so that its ways still touch it."""
    spare = width - _width(mark)
    left, right = " " * (spare // 2), " " * (spare - spare // 2)
    return f"{mark[0]}{left}{mark[1:-1]}{right}{mark[-1]}" if len(mark) > 1 else f"{left}{mark}{right}"


def _shortened(name: str, room: int) -> str:
    name = printable(name).replace("\n", " ")
    if _width(name) <= room:
        return name
    name = name.removeprefix("The ")[: 2 * room]
    while _width(name) > room:
        name = name[:-1]
    return name.rstrip()


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(one) else 1 + (unicodedata.east_asian_width(one) in "WF") for one in text)
