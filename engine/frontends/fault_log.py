"""Keeps the causes of faults inside the game off the screen, and in a file."""

import logging
import sys
from contextlib import closing
from pathlib import Path
from typing import Self

_LARGEST = 1_000_000


class FaultLog(logging.Handler):
    """As a context manager, it takes the engine's errors. No file is made until there is one."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self._notice, self._mentioned = "", False

    def emit(self, record: logging.LogRecord) -> None:
        from platformdirs import user_log_path

        path = user_log_path("questbus", appauthor=False) / "questbus.log"
        try:
            _append(record, path)
        except OSError as error:
            cause = record.exc_info[1] if record.exc_info else record.getMessage()
            self._notice = f"The cause was {cause!r}. It could not be written to {path}: {error.strerror}."
        else:
            self._notice = f"The cause of the fault is written in {path}."

    def mention(self) -> None:
        """Say where the log is, the first time that it has been needed."""
        if self._notice and not self._mentioned:
            self._mentioned = True
            print(self._notice, file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        logging.getLogger("questbus").addHandler(self)
        return self

    def __exit__(self, *_: object) -> None:
        logging.getLogger("questbus").removeHandler(self)


def _append(record: logging.LogRecord, path: Path) -> None:
    from logging.handlers import RotatingFileHandler

    class File(RotatingFileHandler):
        def handleError(self, record: logging.LogRecord) -> None:
            raise  # The usual answer is a traceback on the player's screen.

    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(File(path, maxBytes=_LARGEST, backupCount=1, encoding="utf-8", errors="backslashreplace")) as file:
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        file.emit(record)
