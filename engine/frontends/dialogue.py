"""The two sides of a conversation. Any dialogue can be held on any screen."""

from collections.abc import Sequence
from typing import Protocol

from ..game import Turn
from ..parsing.completion import Completion


class Dialogue(Protocol):
    """What answers the user: a game, or a menu."""

    def open(self) -> Turn:
        """What is said before the first line. It is asked for once."""

    def send(self, line: str) -> Turn: ...

    def complete(self, line: str) -> Sequence[Completion]:
        """Best first. The prompt adds the last turn's choices by itself."""

    def status(self) -> str:
        """One line for the status bar."""

    @property
    def finished(self) -> bool: ...


class Screen(Protocol):
    """Where lines come from, and where turns go."""

    def read(self) -> str | None:
        """The next line, or None at the end of input."""

    def show(self, turn: Turn) -> None: ...
