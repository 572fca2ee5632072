"""Marks that tell a front end what to colour. They are control characters, which no pack or player can supply."""

import re
from collections.abc import Iterator

THING, EXIT, TITLE, REFUSAL, END = "\x01", "\x02", "\x03", "\x04", "\x05"
# A whole line of a picture. It must not be wrapped or read aloud, so whatever draws one says the same in words.
DRAWING = "\x06"
_NAMES = {THING: "thing", EXIT: "exit", TITLE: "title", REFUSAL: "refusal", DRAWING: "drawing"}
_MARKS = re.compile("([\x01-\x06])")


def plain(text: str) -> str:
    # Several times quicker than `translate`.
    for mark in (THING, EXIT, TITLE, REFUSAL, END, DRAWING):
        text = text.replace(mark, "")
    return text


def without_drawings(text: str) -> str:
    return "\n".join(line for line in text.split("\n") if not line.startswith(DRAWING))


def spans(text: str) -> Iterator[tuple[str, str]]:
    """Pairs of a style's name ("" for none) and the text in it."""
    within = [""]
    for piece in _MARKS.split(text):
        if piece in _NAMES:
            within.append(_NAMES[piece])
        elif piece == END:
            within = within[:-1] or [""]
        elif piece:
            yield within[-1], piece
