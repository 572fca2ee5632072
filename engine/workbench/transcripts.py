"""The `.transcript` format: what is typed, and what must come back."""

import re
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

    def __str__(self) -> str:
        return f"> {self.command}".rstrip() + "\n" + _paragraph(self.reply)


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

    def __str__(self) -> str:
        start = "".join(f"{line}\n" for line in self.header) + _paragraph(self.opening or "")
        return "\n".join(part for part in (start, *map(str, self.exchanges)) if part)


def parse(text: str, name: str) -> Transcript:
    """Raises `PackError` for a header that cannot be read."""
    lines = [line.rstrip() for line in text.split("\n")]
    starts = [at for at, line in enumerate(lines) if line.startswith(">")]
    top = lines[: starts[0]] if starts else lines
    exchanges = tuple(
        Exchange(lines[start][1:].strip(), _unescaped(lines[start + 1 : end]), start + 1)
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=False)
    )
    settings = {}
    for number, line in enumerate(top, 1):
        if found := _SETTING.fullmatch(line):
            key = (found[1] or found[3]).lower()
            settings[key] = found[2]
            if key == "seed" and not _SEED.fullmatch(found[2]):
                message = f"A seed is a whole number, not {quote(found[2])}."
                raise PackError([Fault(name, number, found.start(2) + 1, message)])
    opening = _unescaped([line for line in top if not line.startswith("#")])
    return Transcript(
        name,
        tuple(line for line in top if line.startswith("#")),
        opening if opening or "opening" in settings else None,
        exchanges,
        int(settings.get("seed", 0)),
        settings.get("as") or None,
        "author" in settings,
    )


def tidy(text: str) -> str:
    """Without the spaces and blank lines that an editor might trim."""
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")


def _paragraph(text: str) -> str:
    return _NEEDS_ESCAPE.sub(r"\\", text) + "\n" if text else ""


def _unescaped(lines: list[str]) -> str:
    return _ESCAPE.sub("", "\n".join(lines).strip("\n"))
