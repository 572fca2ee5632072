"""The effect `obey`: a line that a script has put together, read as if its actor had typed it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..bus import Attempt, Phrase
from ..world import Character


class ObeyEvent(Attempt, frozen=True):
    """Have a character do what these words would do if it typed them."""

    actor: Character
    text: Phrase


class Interpreter(NamedTuple):
    """A service of the game, since only it has the parser. `read` gives the intents of a line, one by one."""

    read: Callable[[Character, str], Iterable[Any]]
