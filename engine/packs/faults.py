"""What is wrong with a user's file, and where."""

from collections.abc import Iterable
from typing import NamedTuple


class Fault(NamedTuple):
    """One problem. Lines and columns count from 1, and the message is a whole sentence."""

    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"


class PackError(Exception):
    """A pack or roster cannot be loaded. `faults` lists every problem that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(faults)
        super().__init__("\n".join(map(str, self.faults)))
