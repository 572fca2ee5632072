"""A connection, an account and a character are three things. A `Player` is the account while it is in the world."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import Literal, Protocol

from ..bus import SpokenEvent
from ..frontends.web.view import SeatView
from ..game.turn import Turn
from ..turns.audience import MOST_UNHEARD

Parting = Literal["elsewhere", "ended", "refused"]


class Link(Protocol):
    """One connection. No method waits: a client that falls too far behind is dropped."""

    def welcome(self, player: "Player") -> None: ...

    def answer(self, player: "Player", turn: Turn, said: str) -> None: ...

    def tell(self, player: "Player", text: str, said: str = "") -> None:
        """Styled text that is no turn's reply."""

    def refresh(self, player: "Player") -> None:
        """What stands beside the story may have changed."""

    def progress(self, player: "Player", minutes_left: int) -> None: ...

    def hear(self, speech: SpokenEvent) -> None: ...

    def ask_secret(self, prompt: str) -> None: ...

    def close(self, why: Parting, text: str) -> None: ...


@dataclass(eq=False)
class Player:
    name: str
    # Its character's. A reload makes every character afresh.
    uid: str
    view: SeatView
    role: str = "player"
    link: Link | None = None
    # With this a browser comes back after a dropped line, with no password.
    token: str = field(default_factory=token_urlsafe)
    # What it has been told while it had no link.
    backlog: deque[str] = field(default_factory=lambda: deque(maxlen=MOST_UNHEARD))
    dropped_at: float = 0
    # When the task that it has been shown is due.
    busy_until: int | None = None
    # What takes the next line, which is a password.
    takes_secret: Callable[[str], Awaitable[None]] | None = None

    def tell(self, text: str, said: str = "") -> None:
        if self.link is None:
            self.backlog.append(text)
        else:
            self.link.tell(self, text, said)
