"""Writes a transcript while someone plays."""

import os
from pathlib import Path

from ..game.turn import Turn
from ..packs.faults import Fault, PackError
from ..world.words import printable
from .transcripts import Exchange, tidy


class Recorder:
    """It records a new game. Each turn is written at once, so the file is whole however the game ends."""

    def __init__(
        self, path: str | os.PathLike[str], seed: int = 0, player: str | None = None, *, author: bool = False
    ) -> None:
        """Raises `PackError` if the file already exists or cannot be written."""
        self._path = Path(path)
        header = [f"# seed: {seed}\n", f"# as: {player}\n" if player else "", "# author\n" if author else ""]
        self._write("x", "".join(header))

    def add(self, line: str, turn: Turn) -> None:
        typed = printable(line).replace("\n", " ").strip()
        self._write("a", f"\n{Exchange(typed, tidy(turn.text))}")

    def _write(self, mode: str, text: str) -> None:
        try:
            with self._path.open(mode, encoding="utf-8", errors="replace", newline="\n") as file:
                file.write(text)
        except FileExistsError:
            raise PackError([Fault(str(self._path), 1, 1, "This file already exists: choose a new name.")]) from None
        except OSError as error:
            raise unwritable(self._path, error) from None


def unwritable(path: Path, error: OSError) -> PackError:
    return PackError([Fault(str(path), 1, 1, f"This cannot be written: {(error.strerror or str(error)).lower()}.")])
