"""What can go wrong with a save."""

import os


class SaveError(Exception):
    """A save cannot be opened or written. The message names the file and the cause."""

    def __init__(self, path: str | os.PathLike[str], cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = os.fspath(path), cause

    def __str__(self) -> str:
        return f"{self.path}:1:1: {self.cause}."
