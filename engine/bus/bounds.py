"""How listeners tell the solver the most that they can do, so that it can prove a goal out of reach."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from ..world import Entity, Field


class Bound(NamedTuple):
    """What one system can do beyond the usual. Discovery finds it.

    The solver assumes that listeners act only on what is in play: the places that a character can get to, what is
    there and not shut away, and whatever the values of those name. It assumes that they get past nothing that is
    locked or does not open, and win no game. A system that can must say so here, or proofs will be wrong.
    """

    # Whether it might get past this shut thing, given all that is in play.
    opens: Callable[[Entity, Collection[Entity]], bool] | None = None
    # What it might make once this is in play, beyond what a pack's own values name.
    makes: Callable[[Entity], Iterable[Entity]] | None = None
    # Whether this is in play wherever it is, as a fire is.
    stirs: Callable[[Entity], bool] | None = None
    # The fields, and the names of the effects, by which a game is won.
    wins: tuple[Field[Any] | str, ...] = ()
    # Fields that name a thing without bringing it into play, as a lock names its key.
    mentions: tuple[Field[Any], ...] = ()
    # The names of the effects that open nothing and bring nothing into play.
    harmless: tuple[str, ...] = ()
    # A hint for the search: the uses of a thing as a tool. It carries one thing for each use.
    means: Callable[[Entity], Iterable[str]] | None = None
    # Another hint: the fields of a player whose change is likelier to spoil a game than to further it.
    perils: tuple[Field[Any], ...] = ()
