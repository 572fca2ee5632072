"""Fits styled text to a window. `textwrap` would count marks of style as text, and wide characters as narrow."""

import re
from collections.abc import Iterator

from ..narration.styles import DRAWING, plain, without_drawings

_WORD = re.compile("( *)([^ ]+)")


def wrap(text: str, width: int) -> str:
    """Breaks only at spaces, so a word wider than the window is left to the terminal. So wide a drawing is left out."""
    if any(line.startswith(DRAWING) and _columns(plain(line)) > width for line in text.split("\n")):
        text = without_drawings(text)
    return "\n".join(row for line in text.split("\n") for row in _rows(line, width))


def _rows(line: str, width: int) -> Iterator[str]:
    row, used = "", 0
    for gap, word in _WORD.findall(line):
        size = _columns(plain(word))
        if used and used + len(gap) + size > width:
            yield row
            row, used, gap = "", 0, ""
        row, used = row + gap + word, used + len(gap) + size
    yield row


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    from prompt_toolkit.utils import get_cwidth

    return get_cwidth(text)
