"""Draws a world's places and exits as SVG."""

import math
import textwrap
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..packs.loading import Loaded
from ..world import Exit, Location
from ..world.words import printable
from ..world.world import PLAYER
from .layout import COMPASS, Cell, lay_out

Point = tuple[float, float]

_BOX, _CELL, _MARGIN, _HEADING, _LINE = (136, 56), (232, 128), 40, 36, 15
_INK, _PAPER, _FILL, _START, _ENDING = "#33302b", "#fffdf8", "#f1ece0", "#cfe6c8", "#f6dc9c"
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF), " ")


def draw(loaded: Loaded) -> str:
    """Its characters are all ASCII, so it survives any terminal's encoding."""
    world = loaded.world
    cells = lay_out([one for one in world.section("locations") if isinstance(one, Location)])
    right, bottom = _centre((max(x for x, _ in cells.values()), max(y for _, y in cells.values())))
    width = max(right + _BOX[0] / 2 + _MARGIN, 2 * _MARGIN + 12 * len(loaded.name[:60]))
    height = bottom + _BOX[1] / 2 + _MARGIN
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width:.0f} {height:.0f}")
    svg.attrib |= {"width": f"{width:.0f}", "height": f"{height:.0f}", "font-family": "sans-serif"}
    _add(svg, "title", loaded.name)
    arrow = _add(svg, "marker", id="arrow", refX=9, refY=4, markerWidth=9, markerHeight=8, orient="auto")
    _add(arrow, "path", d="M0 0L9 4L0 8z", fill=_INK)
    _add(svg, "rect", width="100%", height="100%", fill=_PAPER)
    _add(svg, "text", loaded.name[:60], x=_MARGIN, y=_MARGIN, font_size=18, font_weight="bold", fill=_INK)
    lines = _add(svg, "g", fill="none", stroke=_INK, stroke_width=1.4)
    boxes = _add(svg, "g", font_size=13, text_anchor="middle")
    labels = _add(svg, "g", font_size=11, text_anchor="middle", fill=_INK)
    bends: dict[frozenset[Location], int] = {}
    for place, direction, far, way, back in _passages(cells):
        pair = frozenset((place, far))
        bends[pair] = bends.get(pair, -1) + 1
        _draw_passage(lines, labels, (cells[place], cells[far]), direction, way, back, bends[pair])
    player = world[PLAYER]
    for place, cell in cells.items():
        is_start = player is not None and player.place is place
        _draw_place(boxes, place, cell, "start" if is_start else "ending" if place.get("ending") else "")
    ElementTree.indent(svg)
    return str(ElementTree.tostring(svg, encoding="us-ascii"), "ascii") + "\n"


def _passages(cells: dict[Location, Cell]) -> Iterator[tuple[Location, str, Location, Exit, str | None]]:
    """Each exit with the direction of its way back, if it has one. A pair of exits is given once."""
    unpaired: dict[tuple[Location, Location], list[tuple[str, Exit]]] = {}
    for place in cells:
        for direction, way in place.exits.items():
            if (far := way.to) is None:
                continue
            if far is not place and (waiting := unpaired.get((far, place))):
                there, first = waiting.pop(0)
                yield far, there, place, first, direction
            else:
                unpaired.setdefault((place, far), []).append((direction, way))
    for (place, far), ways in unpaired.items():
        yield from ((place, direction, far, way, None) for direction, way in ways)


def _draw_passage(
    lines: Element, labels: Element, ends: tuple[Cell, Cell], direction: str, way: Exit, back: str | None, bend: int
) -> None:
    step = ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]
    (x1, y1), (x2, y2) = start, end = _centre(ends[0]), _centre(ends[1])
    if step == (0, 0):
        start, end = (x1 - 20, y1 + _BOX[1] / 2), (x1 + 20, y1 + _BOX[1] / 2)
        control = x1, y1 + _BOX[1] + 16 + 28 * bend
    else:
        # A line that would run through other places, or along another line, bows around them.
        bow = (_BOX[0 if step[0] == 0 else 1] + 30) * (math.gcd(*step) > 1) + 60 * bend
        length = math.hypot(x2 - x1, y2 - y1)
        control = (x1 + x2) / 2 + bow * (y2 - y1) / length, (y1 + y2) / 2 - bow * (x2 - x1) / length
        start, end = _edge(start, control), _edge(end, control)
    path = _add(lines, "path", d="M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*start, *control, *end))
    if back is None:
        path.set("marker-end", "url(#arrow)")
    if way.if_ is not None or way.refuse is not None:
        path.set("stroke-dasharray", "5 4")
    is_plain = COMPASS.get(direction) == step and (back is None or COMPASS.get(back) == (-step[0], -step[1]))
    words = [] if is_plain else [direction] if back is None else [direction, back]
    # The two directions read in the order in which their places stand, left to right or top to bottom.
    texts = [" / ".join(words[::-1] if step < (0, 0) else words), way.door.name if way.door else ""]
    x, y = ((start[axis] + 2 * control[axis] + end[axis]) / 4 for axis in (0, 1))
    shown = [_cut(text, 22) for text in texts if text]
    for row, text in enumerate(shown):
        middle, width = y + (row - (len(shown) - 1) / 2) * 14, 6 * len(text) + 6
        _add(labels, "rect", x=x - width / 2, y=middle - 7, width=width, height=14, fill=_PAPER)
        _add(labels, "text", text, x=x, y=middle + 4)


def _draw_place(boxes: Element, place: Location, cell: Cell, role: str) -> None:
    (x, y), group = _centre(cell), _add(boxes, "g")
    _add(group, "title", place.name)
    fill = {"start": _START, "ending": _ENDING}.get(role, _FILL)
    left, top = x - _BOX[0] / 2, y - _BOX[1] / 2
    _add(group, "rect", x=left, y=top, width=_BOX[0], height=_BOX[1], rx=7, fill=fill, stroke=_INK)
    rows = textwrap.wrap(place.name, 18, max_lines=2 if role else 3, placeholder="...") + [f"({role})"] * bool(role)
    for row, text in enumerate(rows):
        _add(group, "text", text, x=x, y=y + 4 + (row - (len(rows) - 1) / 2) * _LINE, fill=_INK)


def _centre(cell: Cell) -> Point:
    return _MARGIN + _BOX[0] / 2 + cell[0] * _CELL[0], _MARGIN + _HEADING + _BOX[1] / 2 + cell[1] * _CELL[1]


def _edge(centre: Point, toward: Point) -> Point:
    """Where a line from the middle of a box leaves it."""
    x, y = toward[0] - centre[0], toward[1] - centre[1]
    scale = 1 / max(abs(x) * 2 / _BOX[0], abs(y) * 2 / _BOX[1])
    return centre[0] + x * scale, centre[1] + y * scale


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 3]}..."


def _add(parent: Element, tag: str, text: str | None = None, **attributes: str | float) -> Element:
    shown = {
        key.replace("_", "-"): str(round(one, 1) if isinstance(one, float) else one) for key, one in attributes.items()
    }
    element = ElementTree.SubElement(parent, tag, shown)
    element.text = text and printable(text).translate(_NOT_XML)
    return element
