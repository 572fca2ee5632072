"""The public face of a game."""

import os
from typing import Any, Self

from blinker import Signal

from ..bus import Event
from ..narration.styles import plain
from ..packs.finding import PackSpec
from ..parsing.completion import complete
from ..systems.story.players import tally
from ..systems.story.sequel import outcome_of
from ..world import Character, Entity, Guild, Item, codec
from ..world.world import SCORE
from .session import Session
from .shared import SharedSession
from .turn import Turn

DEFAULT_PACK = "emberwick"


class Game:
    """A world loaded from packs, with its own bus, clock and chance. Games share nothing.

    A pack is a `.json` file, a folder of them, a roster folder, a bundled pack's name or a dictionary. With none, it is
    the bundled game. Raises `PackError` for faults in the packs, and `ValueError` if nobody is called `player`.

    With `save`, every turn is kept in that file, and a game that is already there goes on, with its own seed. Raises
    `SaveError` if the file is in use, damaged, or no save of this game.

    With `shared`, many play at once: each must `join`, and only `tick` moves the clock. Any thread may call a game.
    """

    def __init__(
        self,
        *packs: PackSpec,
        player: str | None = None,
        seed: int = 0,
        save: str | os.PathLike[str] | None = None,
        shared: bool = False,
    ) -> None:
        self._session = (SharedSession if shared else Session)(packs or (DEFAULT_PACK,), seed=seed)
        self._lock = self._session.lock
        # What the player is told before the first line.
        self.opening = self._session.begin(player, save)

    def send(self, line: str, player: str | Character | None = None) -> Turn:
        """Play one line, as the present player or as another character."""
        with self._lock:
            return self._session.send(line, player)

    def post(self, event: Event) -> Turn:
        """Play one event, with no parser."""
        if not isinstance(event, Event):
            raise TypeError(f"{event!r} is not an event. Typed text goes to `send`.")
        with self._lock:
            return self._session.post(event)

    def complete(self, line: str, player: str | Character | None = None) -> list[str]:
        """Whole input lines that go on from `line`, best first."""
        with self._lock:
            context = self._session.seat(self._session.character(player)).parser.context
            return [completion.line(line) for completion in complete(context, line)]

    def signal(self, kind: type[Event]) -> Signal:
        """Sent each event of this class or a subclass, once its turn is committed, and none that was refused."""
        if not (isinstance(kind, type) and issubclass(kind, Event)):
            raise TypeError(f"{kind!r} is not a class of event.")
        with self._lock:
            return self._session.signals[kind]

    def join(self, name: str | Character) -> Character:
        """Make a player's character, or bring it back. What it is shown on arrival is for `heard`."""
        with self._lock:
            return self._shared("join").join(name)

    def leave(self, player: str | Character) -> None:
        """Take a character out of the world, with all that it carries, until it joins again."""
        with self._lock:
            self._shared("leave").leave(player)

    def tick(self) -> None:
        """One minute passes for everyone."""
        with self._lock:
            self._shared("tick").tick()

    def heard(self, player: str | Character) -> str:
        """What a player has been told outside their own turns since this was last asked."""
        with self._lock:
            return plain(self._session.heard(player))

    def find(self, name: str) -> list[Entity]:
        """Every thing, character or location of that name, in any letter case."""
        with self._lock:
            return self._session.world.find(name)

    def state(self) -> dict[str, Any]:
        """Plain JSON data, equal exactly when two worlds are the same."""
        with self._lock:
            return codec.state(self._session.world)

    @property
    def player(self) -> Character:
        with self._lock:
            return self._session.player

    @property
    def score(self) -> int:
        with self._lock:
            return tally(self.player)[SCORE]

    @property
    def outcome(self) -> str | None:
        """None, "won" or "lost"."""
        with self._lock:
            return outcome_of(self.player)

    @property
    def items(self) -> dict[int, Item]:
        """The catalogue by id: one item, which is nowhere, for each thing that the packs define."""
        return self._session.world.items

    @property
    def characters(self) -> dict[int, Character]:
        return self._session.world.characters

    @property
    def guilds(self) -> dict[int, Guild]:
        return self._session.world.guilds

    def close(self) -> None:
        """Save what a program has changed since the last turn, and let go of the save."""
        with self._lock:
            self._session.close()

    def _shared(self, wanted: str) -> SharedSession:
        if not isinstance(self._session, SharedSession):
            raise ValueError(f"`{wanted}` is for a shared game: make it with Game(..., shared=True).")
        return self._session

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
