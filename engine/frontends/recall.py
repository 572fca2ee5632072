"""The lines typed at earlier prompts."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from prompt_toolkit.auto_suggest import AutoSuggest, Suggestion
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History

from ..world.words import printable

_MOST_RECALLED = 5000


class Recall(History, AutoSuggest):
    """The arrow keys reach every line of this sitting, so that a slip can be mended. Only those that are kept last
    and are suggested. Where the file cannot be read or written, play goes on without it.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._folder, self._file = path.parent, FileHistory(path)
        # The newest first.
        self._kept: list[str] = []
        with suppress(OSError):
            self._kept += map(printable, islice(self._file.load_history_strings(), _MOST_RECALLED))

    def load_history_strings(self) -> Iterable[str]:
        return list(self._kept)

    def store_string(self, string: str) -> None:
        """Whether a line is worth keeping is known only once it has been played."""

    def keep(self, line: str) -> None:
        line = printable(line).strip()
        # The number of a choice means nothing once its question has gone.
        if line and not line.isdecimal() and [line] != self._kept[:1]:
            self._kept.insert(0, line)
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                self._file.store_string(line)

    def get_suggestion(self, buffer: Buffer, document: Document) -> Suggestion | None:
        typed = document.text
        found = next((line for line in self._kept if line.startswith(typed)), None) if typed.strip() else None
        return Suggestion(found[len(typed) :]) if found else None
