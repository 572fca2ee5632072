"""Writes down a sitting, for a front end that runs on the player's own machine."""

import logging
import time
from pathlib import Path


class Scribe:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.file: Path | None = None

    def start(self) -> Path:
        """Raises `OSError`."""
        self._folder.mkdir(parents=True, exist_ok=True)
        file = self.file or self._folder / time.strftime("%Y-%m-%d-%H%M%S.txt")
        file.touch()
        self.file = file
        return file

    def write(self, line: str, reply: str) -> None:
        """A full disk ends the transcript, and not the game."""
        try:
            if self.file is not None:
                with self.file.open("a", encoding="utf-8", errors="replace") as file:
                    file.write(f"> {line}\n{reply}\n\n")
        except OSError:
            self.file = None
            logging.getLogger("questbus").exception("The transcript could not be written, and has stopped.")
