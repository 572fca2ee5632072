"""What can go wrong with a save."""

import os


class SaveError(Exception):
    """A save cannot be opened or written. The message names the file and the cause."""

    def __init__(self, path: str | os.PathLike[str], cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = os.fspath(path), cause

    def __str__(self) -> str:
        return f"{self.path}:1:1: {self.cause}."


class UnwritableError(SaveError):
    """The disk or folder is at fault rather than the save, so play can go on."""

    @classmethod
    def of(cls, path: str | os.PathLike[str], error: Exception) -> "UnwritableError":
        reason = str(getattr(error, "strerror", None) or error)
        return cls(path, reason[:1].upper() + reason[1:])


class DamagedError(SaveError):
    """It was a save once, and can no longer be read."""


def damaged(path: str | os.PathLike[str], detail: object) -> SaveError:
    return DamagedError(path, f"This save is damaged or cut short ({detail})")
