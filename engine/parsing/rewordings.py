"""The lists of other words for verbs, things and whole commands. They are read when a line first needs them."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from .tokens import ARTICLES

_FILE = Path(__file__).parents[2] / "content" / "core" / "rewordings.txt"


def _entries(section: str, between: str) -> Iterator[tuple[str, str]]:
    rows = _FILE.read_text("utf-8").partition(f"[{section}]\n")[2].partition("\n\n")[0].splitlines()
    for plain, _, entries in (row.rpartition(": ") for row in rows if row[0] != "#"):
        yield from ((entry, plain) for entry in entries.split(between))


@cache
def synonyms() -> dict[str, str]:
    return dict(_entries("verbs", " "))


@cache
def others_for() -> dict[str, list[str]]:
    """The words that each may stand for: its twins, and then the sorts of it."""
    found: dict[str, list[str]] = {}
    for group in (group.split() for group, _ in _entries("names", "; ")):
        found |= {word: [*dict.fromkeys((*found.get(word, ()), *group))] for word in group}
    for sort, word in _entries("sorts", " "):
        found[word] = [*found.get(word, (word,)), sort]
    return found


@cache
def word_class(name: str) -> frozenset[str]:
    return frozenset(word for word, of in _entries("classes", " ") if of == name)


@cache
def padding(name: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(words.split()) for words, of in _entries("padding", "; ") if of == name)


@cache
def idioms() -> dict[str, list[tuple[str, str]]]:
    """By first word: a pattern for the rest, and the plain command."""
    found: dict[str, list[tuple[str, str]]] = {}
    for (first, *rest), plain in ((idiom.split(), plain) for idiom, plain in _entries("idioms", "; ")):
        parts = ("( .+?)" if one in "*%" else f"(?: (?:{one.rstrip('?')})){'?' * (one[-1] == '?')}" for one in rest)
        entry = "".join(parts), plain.replace(" *", r"\1").replace(" %", r"\2")
        for word in first.split("|"):
            found.setdefault(word, []).append(entry)
    return found


def plain_commands(words: tuple[str, ...]) -> Iterator[str]:
    text = "".join(f" {word}" for word in words[1:] if word not in ARTICLES and word not in ("my", "your"))
    matches = ((re.fullmatch(pattern, text), plain) for pattern, plain in idioms().get(words[0], ()))
    return (found.expand(plain) for found, plain in matches if found)
