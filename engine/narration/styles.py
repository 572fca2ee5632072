"""Marks that tell a front end what to colour. They are control characters, which no pack or player can supply."""

import re
from collections.abc import Iterator

THING, EXIT, TITLE, REFUSAL, END = "\x01", "\x02", "\x03", "\x04", "\x05"
_NAMES = {THING: "thing", EXIT: "exit", TITLE: "title", REFUSAL: "refusal"}
_MARKS = re.compile("([\x01-\x05])")
_NO_MARKS = dict.fromkeys(range(1, 6))


def plain(text: str) -> str:
    return text.translate(_NO_MARKS)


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
