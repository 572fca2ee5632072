"""Screens that only read and print whole lines: for pipes, screen readers and programs."""

import io
import json
import sys
from collections.abc import Mapping
from enum import Enum

from msgspec import Struct

from ..game.turn import Turn, styled
from ..narration.styles import plain, without_drawings
from ..parsing.parser import LONGEST_LINE
from ..world import Entity, PlotOwner

# Enough to be refused as too long. The rest of such a line is never held in memory.
_LONGEST_KEPT = 2 * LONGEST_LINE


class PlainLines:
    """No colour, wrapping or cursor movement. A person who types gets a prompt; a pipe gets only the replies."""

    def __init__(self, *, is_typed: bool = False, draws: bool = True) -> None:
        self._is_typed, self._draws = is_typed, draws
        if isinstance(sys.stdin, io.TextIOWrapper):
            # A keyboard sends the locale's encoding; a script means the same on every machine.
            encoding = sys.stdin.encoding if is_typed else "utf-8-sig"
            sys.stdin.reconfigure(encoding=encoding, errors="replace", newline="\n")

    def read(self) -> str | None:
        while self._is_typed:
            try:
                print("> ", end="", flush=True)
                line = _next_line()
            except KeyboardInterrupt:
                print()
                continue
            if line is None:
                print()
            return line
        return _next_line()

    def show(self, turn: Turn) -> None:
        if text := turn.text if self._draws else plain(without_drawings(styled(turn))):
            print(text, flush=True)


class JsonLines(PlainLines):
    """One object for each turn. It is all ASCII, so no locale can damage it."""

    def show(self, turn: Turn) -> None:
        fields = {name: getattr(turn, name) for name in ("ok", "text", "events", "refusal", "choices")}
        print(json.dumps(as_data(fields)), flush=True)


def as_data(value: object) -> object:
    """An event is its fields with its class's name as "type", and an entity is its name."""
    if isinstance(value, Enum):
        return value.name.lower()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Entity):
        return value.name
    if isinstance(value, PlotOwner):
        return {"type": as_data(value.type), "id": value.id}
    if isinstance(value, Struct):
        kind = {"type": type(value).__name__}
        return kind | {name: as_data(getattr(value, name)) for name in value.__struct_fields__} | kind
    if isinstance(value, Mapping):
        return {str(as_data(key)): as_data(entry) for key, entry in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(as_data, value), key=str)
    if isinstance(value, list | tuple):
        return [as_data(entry) for entry in value]
    # A pack's compiled prose, condition or effects: there is no data in it for a reader.
    return None


def _next_line() -> str | None:
    line = rest = sys.stdin.readline(_LONGEST_KEPT) if sys.stdin is not None else ""
    while len(rest) == _LONGEST_KEPT and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_KEPT)
    return line.removesuffix("\n").removesuffix("\r") if line else None
