"""What the web client and a game say to each other, in the page or over a WebSocket: see `docs/web-protocol.md`.

A client sends one message at a time. A game sends a list of them, which the client shows together.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

VERSION = 1
# The largest save that can be imported, and so the largest message from a client of a solo game, in bytes.
LARGEST_SAVE = 16_000_000

_Short = Annotated[str, Meta(max_length=1000)]


class _Message(Struct, tag=lambda name: name[0].lower() + name[1:], omit_defaults=True):
    """Its "type" is the name of its class, with a small first letter."""


class Hello(_Message):
    """The first message. `token` and `seen` are from the last connection; `take` takes the game from another tab."""

    protocol: int
    token: _Short = ""
    seen: int = 0
    take: bool = False


class SignIn(_Message):
    name: _Short
    password: _Short
    create: bool = False

    def __repr__(self) -> str:
        return f"SignIn({self.name!r})"


class Line(_Message):
    text: str


class Complete(_Message):
    id: int
    text: str


class AskVerbs(_Message):
    """For the thing of that name or, with none, for the whole game."""

    id: int
    name: _Short = ""


class AskSaves(_Message):
    id: int


class Export(_Message):
    """A named save or, with no name, the game as it stands."""

    id: int
    name: _Short = ""


class Import(_Message):
    id: int
    name: _Short
    data: bytes


Request = Hello | SignIn | Line | Complete | AskVerbs | AskSaves | Export | Import


class Welcome(_Message):
    """Play can begin. Turns are numbered afresh under each new `token`."""

    protocol: int
    token: str
    title: str
    shared: bool = False
    author: bool = False


class SignInWanted(_Message):
    """`reason` says why the last try failed."""

    reason: str = ""


class Span(Struct, array_like=True, omit_defaults=True, frozen=True, gc=False):
    text: str
    style: str = ""


class Row(Struct, omit_defaults=True, gc=False):
    """One line of the story. A "menu" row only lists the choices."""

    spans: list[Span]
    kind: Literal["", "title", "drawing", "menu", "trace"] = ""


class Told(_Message):
    """`said` is the line that this answers, as it may be shown and recalled. Text that came unasked has none."""

    number: int
    rows: list[Row]
    said: str = ""
    ok: bool = True


class Action(Struct, omit_defaults=True, frozen=True):
    """A button, and the line that it sends."""

    label: str
    line: str
    group: str = ""


class Stat(Struct, omit_defaults=True):
    """With `most` it is a bar."""

    label: str
    value: float | str
    most: float | None = None
    least: float = 0


class Thing(Struct, omit_defaults=True):
    name: str
    count: int = 1
    note: str = ""
    # How many holders it is within, in a list that has them before it.
    depth: int = 0


class Here(Struct):
    place: str
    exits: list[Action]
    people: list[Thing]
    things: list[Thing]


class Quest(Struct):
    name: str
    status: Literal["open", "finished", "failed"]
    task: str


class Place(Struct, omit_defaults=True):
    """`ways` gives each direction with the index of its place, or None where that is not known."""

    name: str
    x: int
    y: int
    ways: list[tuple[str, int | None]]
    # The line that goes there. The place where the player stands has none.
    line: str = ""


class State(_Message):
    """Only the parts that have changed. A part that is empty or None is not shown."""

    who: str | UnsetType = UNSET
    here: Here | UnsetType = UNSET
    choices: list[Action] | UnsetType = UNSET
    stats: list[Stat] | UnsetType = UNSET
    gear: list[tuple[str, Thing | None]] | UnsetType = UNSET
    pack: list[Thing] | UnsetType | None = UNSET
    journal: list[Quest] | UnsetType = UNSET
    map: list[Place] | UnsetType = UNSET
    outcome: str | UnsetType | None = UNSET


class Completions(_Message):
    """Each is a whole line, the part of it to show, and a line of help."""

    id: int
    offers: list[tuple[str, str, str]]


class Verbs(_Message):
    """Those with no `group` suit the thing best."""

    id: int
    actions: list[Action]


class Saves(_Message):
    """Each name with a few words on how far it had come."""

    id: int
    saves: list[tuple[str, str]]


class File(_Message):
    id: int
    name: str
    data: bytes


class Failed(_Message):
    """The answer to a request that could not be met."""

    id: int
    text: str


class Busy(_Message):
    """A long action has `seconds` to go, and the line `stop` ends it. With no seconds, it is over."""

    seconds: float = 0
    label: str = ""
    stop: str = ""


class Secret(_Message):
    """The next line is a password, to be hidden as it is typed."""

    prompt: str


class Faults(_Message):
    """For an author: what is wrong with the packs. While they are `broken`, play goes on with the last sound ones."""

    faults: list[str]
    broken: bool = False


class Bye(_Message):
    """The client does not connect again until the player asks. "elsewhere" means that another tab has the game."""

    reason: Literal["elsewhere", "ended", "refused"]
    text: str


Reply = (
    Welcome | SignInWanted | Told | State | Completions | Verbs | Saves | File | Failed | Busy | Secret | Faults | Bye
)

_DECODER, _ENCODER = msgspec.json.Decoder(Request), msgspec.json.Encoder()


class ProtocolError(ValueError):
    """A client has said something that this version cannot read. `bye` tells it so."""

    @property
    def bye(self) -> Bye:
        return Bye("refused", str(self))


def decode(data: str | bytes) -> Request:
    """Raises `ProtocolError`."""
    try:
        request: Request = _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ProtocolError(f"The game could not read a message from this page: {error}.") from None
    if isinstance(request, Hello) and request.protocol != VERSION:
        raise ProtocolError(f"This page speaks protocol {request.protocol}, and the game {VERSION}. Reload the page.")
    return request


def encode(replies: Sequence[Reply]) -> str:
    return _ENCODER.encode(replies).decode()
