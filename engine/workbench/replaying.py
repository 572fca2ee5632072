"""Finds a pack's transcripts, plays them, and says where the game has come to differ."""

import difflib
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..game.session import Session
from ..packs.decoding import read_text
from ..packs.faults import Fault, PackError
from ..packs.finding import PackSpec
from ..world.words import printable, quote
from .transcripts import Transcript, parse, tidy

SUFFIX = ".transcript"
_TESTS = "tests"


class Replay(NamedTuple):
    expected: Transcript
    actual: Transcript

    def difference(self) -> str:
        """The first place that differs, and then a diff. Empty if the transcript passes."""
        expected, actual = self
        if expected == actual:
            return ""
        if expected.opening != actual.opening:
            fault = Fault(expected.name, 1, 1, "The opening has changed.")
        else:
            first = next(old for old, new in zip(expected.exchanges, actual.exchanges, strict=True) if old != new)
            fault = Fault(expected.name, first.line, 1, f"The reply to {quote(first.command)} has changed.")
        old, new = str(expected).split("\n"), str(actual).split("\n")
        diff = difflib.unified_diff(old, new, "expected", "played", lineterm="")
        return "\n".join([str(fault), *map(printable, diff)])


def replay(expected: Transcript, packs: Sequence[PackSpec]) -> Replay:
    """Raises `PackError` if the packs do not load, or a turn goes wrong inside the game."""
    name = expected.name
    if not expected.exchanges and expected.opening is None:
        raise PackError([Fault(name, 1, 1, 'This transcript checks nothing: add a line such as "> look".')])
    session = Session(packs, seed=expected.seed, author=expected.author)
    try:
        player = session.character(expected.player)
    except ValueError as error:
        raise PackError([Fault(name, 1, 1, str(error))]) from None

    def checked(text: str, line: int) -> str:
        fail_on_errors(session, name, line)
        return tidy(text)

    opening = checked(session.begin(player).text, 1)
    exchanges = tuple(
        one._replace(reply=checked(session.send(one.command).text, one.line)) for one in expected.exchanges
    )
    return Replay(
        expected, expected._replace(opening=None if expected.opening is None else opening, exchanges=exchanges)
    )


def fail_on_errors(session: Session, file: str, line: int) -> None:
    """A game survives a turn that goes wrong inside it, but a test must not pass over one."""
    for error in session.bus.errors:
        cause = traceback.format_exception_only(error)[-1].strip().rstrip(".")[:300]
        raise PackError([Fault(file, line, 1, f"This turn was rolled back: {printable(cause)}.")]) from error


def replay_file(path: Path) -> Replay:
    return replay(parse(read_text(path), str(path)), [pack_of(path)])


def pack_of(transcript: Path) -> Path:
    """The `.json` file of the same name, or else the folder that it is in, or whose `tests` folder it is in."""
    twin, folder = transcript.with_suffix(".json"), transcript.parent
    if twin.is_file():
        return twin
    if folder.resolve().name.lower() != _TESTS:
        return folder
    return folder.parent if folder.name.lower() == _TESTS else folder.resolve().parent


def transcripts_of(path: Path) -> list[Path]:
    """`path` is a transcript, a pack, or a folder of either."""
    if path.suffix == SUFFIX:
        return [path]
    if path.is_dir():
        found = (one for one in path.rglob(f"*{SUFFIX}") if not one.is_dir())
        return sorted(one for one in found if not any(part[0] == "." for part in one.relative_to(path).parts))
    folder = path.parent
    if list(folder.glob("*.json")) == [path]:
        # The only file of a folder stands for that folder.
        return sorted([*folder.glob(f"*{SUFFIX}"), *folder.glob(f"{_TESTS}/*{SUFFIX}")])
    return [twin] if (twin := path.with_suffix(SUFFIX)).is_file() else []
