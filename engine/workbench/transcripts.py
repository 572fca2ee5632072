"""The `.transcript` format: what is typed, and what must come back."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..packs.faults import Fault, PackError
from ..world.words import quote

_SETTING = re.compile(r"#\s*(?:(seed|as)\s*:\s*(.*)|(opening|author))", re.IGNORECASE)
_SEED = re.compile(r"[+-]?[0-9]{1,100}")
# A line of the game's own that would be read as a command or a comment is written after a backslash.
_NEEDS_ESCAPE = re.compile(r"^(?=\\*[>#])", re.MULTILINE)
_ESCAPE = re.compile(r"^\\(?=\\*[>#])", re.MULTILINE)


class Exchange(NamedTuple):
    command: str
    reply: str
    # Where the command is written.
    line: int = 1
    # The `#` lines between the command before and this one.
    comments: tuple[str, ...] = ()

    def __str__(self) -> str:
        return _lines((*self.comments, f"> {self.command}".rstrip())) + _paragraph(self.reply)


class Transcript(NamedTuple):
    name: str
    # The `#` lines, as written.
    header: tuple[str, ...] = ()
    # None if it is not checked.
    opening: str | None = None
    exchanges: tuple[Exchange, ...] = ()
    seed: int = 0
    player: str | None = None
    author: bool = False
    # The `#` lines after the last command.
    footer: tuple[str, ...] = ()

    def __str__(self) -> str:
        start = _lines(self.header) + _paragraph(self.opening or "")
        return "\n".join(part for part in (start, *map(str, self.exchanges), _lines(self.footer)) if part)


def parse(text: str, name: str) -> Transcript:
    """Raises `PackError` for a header that cannot be read."""
    lines = [line.rstrip() for line in text.split("\n")]
    starts = [at for at, line in enumerate(lines) if line.startswith(">")]
    top = lines[: starts[0]] if starts else lines
    replies = [lines[start + 1 : end] for start, end in pairwise([*starts, len(lines)])]
    comments = [(), *map(_comments, replies)]
    exchanges = tuple(
        Exchange(lines[start][1:].strip(), _said(reply), start + 1, before)
        for start, reply, before in zip(starts, replies, comments, strict=False)
    )
    settings = {}
    for number, line in enumerate(top, 1):
        if found := _SETTING.fullmatch(line):
            key = (found[1] or found[3]).lower()
            settings[key] = found[2]
            if key == "seed" and not _SEED.fullmatch(found[2]):
                message = f"A seed is a whole number, not {quote(found[2])}."
                raise PackError([Fault(name, number, found.start(2) + 1, message)])
    opening = _said(top)
    return Transcript(
        name,
        _comments(top),
        opening if opening or "opening" in settings else None,
        exchanges,
        int(settings.get("seed", 0)),
        settings.get("as") or None,
        "author" in settings,
        comments[-1],
    )


def tidy(text: str) -> str:
    """Without the spaces and blank lines that an editor might trim."""
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")


def _paragraph(text: str) -> str:
    return _NEEDS_ESCAPE.sub(r"\\", text) + "\n" if text else ""


def _lines(lines: tuple[str, ...]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _comments(lines: list[str]) -> tuple[str, ...]:
    return tuple(line for line in lines if line.startswith("#"))


def _said(lines: list[str]) -> str:
    return _ESCAPE.sub("", "\n".join(line for line in lines if not line.startswith("#")).strip("\n"))
