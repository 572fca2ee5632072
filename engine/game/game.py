"""The public face of a game."""

import os
from typing import Any, Self

from ..bus import Event
from ..packs.finding import PackSpec
from ..parsing.completion import complete
from ..world import Character, Entity, Guild, Item, codec
from ..world.world import OUTCOME, SCORE
from .session import Session
from .turn import Turn

DEFAULT_PACK = "emberwick"


class Game:
    """A world loaded from packs, with its own bus, clock and chance. Games share nothing.

    A pack is a `.json` file, a folder of them, a roster folder, a bundled pack's name or a dictionary. With none, it is
    the bundled game. Raises `PackError` for faults in the packs, and `ValueError` if nobody is called `player`.

    With `save`, every turn is kept in that file, and a game that is already there goes on, with its own seed. Raises
    `SaveError` if the file is in use, damaged, or no save of this game.
    """

    def __init__(
        self, *packs: PackSpec, player: str | None = None, seed: int = 0, save: str | os.PathLike[str] | None = None
    ) -> None:
        self._session = Session(packs or (DEFAULT_PACK,), seed=seed)
        # What the player is told before the first line.
        self.opening = self._session.begin(player, save)

    def send(self, line: str, player: str | Character | None = None) -> Turn:
        """Play one line, as the present player or as another character."""
        return self._session.send(line, player)

    def post(self, event: Event) -> Turn:
        """Play one event, with no parser."""
        if not isinstance(event, Event):
            raise TypeError(f"{event!r} is not an event. Typed text goes to `send`.")
        return self._session.post(event)

    def complete(self, line: str, player: str | Character | None = None) -> list[str]:
        """Whole input lines that go on from `line`, best first."""
        context = self._session.seat(self._session.character(player)).parser.context
        return [completion.line(line) for completion in complete(context, line)]

    def find(self, name: str) -> list[Entity]:
        """Every thing, character or location of that name, in any letter case."""
        return self._session.world.find(name)

    def state(self) -> dict[str, Any]:
        """Plain JSON data, equal exactly when two worlds are the same."""
        return codec.state(self._session.world)

    @property
    def player(self) -> Character:
        return self._session.player

    @property
    def score(self) -> int:
        return self._session.world[SCORE]

    @property
    def outcome(self) -> str | None:
        """None, "won" or "lost"."""
        return self._session.world[OUTCOME]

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
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
