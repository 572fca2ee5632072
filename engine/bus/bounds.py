"""How listeners tell the solver the most that they can do, so that it can prove a goal out of reach."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from ..world import Entity, Field
from .events import Event


class Bound(NamedTuple):
    """A promise about the listeners in some modules. While any listener has none, nothing is proved impossible.

    They act only on what is in play: the places that a character can get to, what is there and not shut away, and
    whatever the values of those name. They move things only through open ways, make only what something in play names,
    get past nothing that is locked or does not open, and win no game. The other fields are the exceptions.
    """

    modules: tuple[str, ...]
    # Whether they might get past this shut thing, given all that is in play.
    opens: Callable[[Entity, Collection[Entity]], bool] | None = None
    # What else this thing might bring into play, given all that is.
    yields: Callable[[Entity, Collection[Entity]], Iterable[Entity]] | None = None
    # Whether this thing or prototype is in play wherever it is, as a fire is.
    stirs: Callable[[Entity], bool] | None = None
    # The fields and effects by which a game is won.
    wins: tuple[Field[Any] | type[Event], ...] = ()
    # Fields that name a thing without bringing it into play, as a lock names its key.
    mentions: tuple[Field[Any], ...] = ()
    # The effects that bring nothing into play, and the sections whose entries act only through what they name.
    harmless: tuple[type[Event] | str, ...] = ()
    # A hint for the search: the uses of a thing as a tool. It carries one thing for each use.
    means: Callable[[Entity], Iterable[str]] | None = None
