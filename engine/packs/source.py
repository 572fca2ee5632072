"""One file's data, with the means to point back into the file."""

from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import Any, NamedTuple

from .faults import Fault

# Keys as the author wrote them, and list indexes, from the top of the file down.
Trail = tuple[str | int, ...]


def _nowhere(_trail: Trail, _at_key: bool) -> tuple[int, int]:
    return 1, 1


class Source(NamedTuple):
    """`locate` gives the line and column of a value or its key, or else of the nearest value around it."""

    name: str
    data: Any
    locate: Callable[[Trail, bool], tuple[int, int]] = _nowhere
    # Faults that did not stop the reading, such as a duplicate key.
    faults: tuple[Fault, ...] = ()
    # The format of the pack that it is in.
    format: int = 1
    # Whether that pack is one of the engine's own, `core` or `standard`.
    is_library: bool = False

    def where(self, trail: Trail) -> str:
        """A place in brief, such as "game.json:12"."""
        return f"{PurePath(self.name).name}:{self.locate(trail, True)[0]}"

    def fault(self, trail: Trail, message: str, *, at_key: bool = False) -> Fault:
        return Fault(self.name, *self.locate(trail, at_key), message)


class Entry(NamedTuple):
    """What one file says of one definition."""

    source: Source
    trail: Trail
    raw: Any

    def values(self, *keys: str) -> Iterator[tuple[str, Any, Trail]]:
        for written, value in self.raw.items() if isinstance(self.raw, dict) else ():
            if (key := written.strip().lower()) in keys:
                yield key, value, (*self.trail, written)
