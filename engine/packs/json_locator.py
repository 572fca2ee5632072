"""Finds the line and column of a value in JSON text. Nothing is scanned until a fault asks."""

import json
import re
from bisect import bisect_right
from functools import cached_property

from .source import Trail

# Commas are passed over like spaces, so that places can be found in a file that lacks one.
_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class Locator:
    """Reads JSON whose comments are blanked out. Each object or list is indexed once, when a trail first enters it."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._indexes: dict[int, tuple[dict[str | int, tuple[int, int]], int]] = {}

    def __call__(self, trail: Trail, at_key: bool) -> tuple[int, int]:
        key = value = self._skip_gap(0)
        for step in trail:
            members = self._index(value)[0] if self._text[value] in "{[" else {}
            if step not in members:
                return self.place(value)
            key, value = members[step]
        return self.place(key if at_key else value)

    def place(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self._text))]

    def _index(self, start: int) -> tuple[dict[str | int, tuple[int, int]], int]:
        """The offsets of each member's key and value, and the offset after the closing bracket."""
        if start not in self._indexes:
            members: dict[str | int, tuple[int, int]] = {}
            at = self._skip_gap(start + 1)
            while self._text[at] not in "}]":
                step, value = len(members), at
                if self._text[start] == "{":
                    step, end = _DECODER.raw_decode(self._text, at)
                    value = self._skip_gap(end)
                members[step] = at, value
                at = self._skip_gap(self._skip_value(value))
            self._indexes[start] = members, at + 1
        return self._indexes[start]

    def _skip_value(self, start: int) -> int:
        try:
            return _DECODER.raw_decode(self._text, start)[1]
        except json.JSONDecodeError:
            return self._index(start)[1]

    def _skip_gap(self, at: int) -> int:
        gap = _GAP.match(self._text, at)
        return gap.end() if gap else at
