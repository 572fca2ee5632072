"""The base of a console that asks its own questions in place of the parser, such as the roster menu."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from ..bus import Event, Phrase
from .context import Context
from .slots import Slot


class Ask(NamedTuple):
    """Say these lines and wait for an answer. It is sent back as the slot's value, or as None if it fits nothing."""

    lines: Sequence[Phrase]
    slot: Slot


Dialogue = Generator[Ask | Event, Any, None]


class Mode:
    """Like a command, it only turns words into events."""

    name: str

    def dialogue(self, context: Context) -> Dialogue:
        """Yields questions to ask and events to post, and returns when the user has finished."""
        raise NotImplementedError
