"""The lines typed at earlier prompts."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from prompt_toolkit.history import FileHistory

from ..parsing.parser import LONGEST_LINE
from ..world.words import printable

_MOST_RECALLED = 5000


class Recall(FileHistory):
    """A history file that is a convenience: where it cannot be read or written, play goes on without it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._folder = path.parent

    def load_history_strings(self) -> Iterable[str]:
        try:
            return [printable(line) for line in islice(super().load_history_strings(), _MOST_RECALLED)]
        except OSError:
            return ()

    def store_string(self, string: str) -> None:
        # The number of a choice means nothing once its question has gone.
        if len(string) <= LONGEST_LINE and printable(string) == string and not string.strip().isdecimal():
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                super().store_string(string)
