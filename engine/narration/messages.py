"""Templates with names, so that a pack can reword them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..world.words import snake


class Phrase(NamedTuple):
    """A template and the values for its placeholders, not yet worded for any viewer."""

    template: str
    values: Mapping[str, Any] = {}
    name: str = ""


# A named tuple's own constructor is written in Python, and phrases are made by the dozen in each turn.
_new = tuple.__new__


class Message:
    """A template declared in a class. Calling it with values makes a phrase.

    Its name is the class's and its own: `taken` in `Take` or `PlayerTake` is "take.taken".
    """

    def __init__(self, template: str) -> None:
        self.template, self.name = template, ""

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = f"{snake(owner.__name__.removeprefix('Player').removesuffix('Command'))}.{attribute}"

    def __call__(self, /, **values: Any) -> Phrase:
        return _new(Phrase, (self.template, values, self.name))
