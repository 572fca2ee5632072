"""Styled text as rows of spans, with whatever can be tapped marked as such."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from ...narration.styles import DRAWING, END, TITLE, plain, spans
from .protocol import Row, Span

_HEADING = re.compile(f"{TITLE}[^{END}]*{END}\\.?")
_LISTED = re.compile(r"\d+\. |Tab completes ")
_IN_SHORT = re.compile(r"^You could .* \(1\)")
# A line that the game suggests typing, unless it has a blank to fill in, such as NAME.
_SUGGESTION = re.compile(r'(?:(?<=[Tt]ype ")|(?<=see ")|(?<=or ")|(?<=", "))([a-z][^"A-Z]{0,79})(?=")')


def rows_of(text: str, choices: Sequence[str] = (), names: tuple[str, ...] = ()) -> list[Row]:
    """`names` are marked as things wherever they stand, so that scenery can be tapped in a description."""
    lines = text.split("\n") if text else []
    menu = _menu(lines, choices)
    kinds = ["menu" if at in menu else _kind(line) for at, line in enumerate(lines)]
    return [
        Row(list(_marked(line, () if kind else names)), kind)  # type: ignore[arg-type]
        for line, kind in zip(lines, kinds, strict=True)
    ]


def _menu(lines: list[str], choices: Sequence[str]) -> set[int]:
    if choices and lines and _IN_SHORT.search(plain(lines[-1])):
        return {len(lines) - 1}
    starts = [at for at, line in enumerate(lines) if plain(line).startswith("1. ")] if choices else []
    return {at for at in range(starts[-1], len(lines)) if _LISTED.match(lines[at])} if starts else set()


def _kind(line: str) -> Literal["", "title", "drawing", "trace"]:
    if line.startswith(DRAWING):
        return "drawing"
    return "title" if _HEADING.fullmatch(line) else "trace" if line.startswith("Trace: ") else ""


def _marked(line: str, names: tuple[str, ...]) -> Iterator[Span]:
    suggests = 'ype "' in line or 'see "' in line
    for style, text in spans(line):
        if suggests and style in ("", "refusal"):
            yield from _split(_SUGGESTION, text, style, "command")
        elif names and not style:
            yield from _split(_finder(names), text, style, "mention")
        else:
            yield Span(text, style)


def _split(pattern: re.Pattern[str], text: str, around: str, found: str) -> Iterator[Span]:
    return (Span(piece, found if at % 2 else around) for at, piece in enumerate(pattern.split(text)) if piece)


@lru_cache(maxsize=256)
def _finder(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, longest_first))})(?![\w-])", re.IGNORECASE)
