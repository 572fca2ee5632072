"""What English words mean, as far as telling which of a story's words a player's is nearest to.

It is a table, written by .dev/dictionary.py, and is read only when a word fits nothing as it stands.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import hypot
from operator import mul
from pathlib import Path
from typing import NamedTuple

_FILE = Path(__file__).parents[2] / "content" / "standard" / "dictionary.txt"
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))
_ENDINGS_OF_VERBS = (("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""), ("ly", ""))
_ITSELF = "."
# What a word of a text counts for beside one of its title, and what the title counts for in the whole.
_IN_PASSING, _TITLE = 0.8, 0.6

Vector = Sequence[float]


class Entry(NamedTuple):
    # The words that can stand for it, itself first. There are nouns only for what can be seen.
    nouns: tuple[str, ...]
    verbs: tuple[str, ...]
    # From 0 to 1. A rare word tells more of what is meant.
    rarity: float
    # Of length 1. The rarest words have none.
    vector: Vector


@cache
def _lines() -> list[str]:
    return _FILE.read_text("ascii").splitlines()


def _fields(word: str) -> list[str]:
    lines, key = _lines(), f"{word.replace(' ', '_')}|"
    at = bisect_left(lines, key)
    return lines[at].split("|")[1:] if at < len(lines) and lines[at].startswith(key) else []


def _stems(word: str, endings: Iterable[tuple[str, str]]) -> list[str]:
    stems = [word.removesuffix(end) + plain for end, plain in endings if word.endswith(end) and not word.endswith("ss")]
    return [one for one in stems if len(one) > 2]


@lru_cache(maxsize=4096)
def look_up(word: str) -> Entry | None:
    """By its plain form: "mice" is under "mouse". The nouns of "glasses" are those of "glass" as well."""
    forms = [word, *_stems(word, _ENDINGS)]
    stems = _stems(word, _ENDINGS_OF_VERBS)
    rows = [(one, row) for one in forms if (row := _fields(one))]
    rows = rows or [(one, row) for one in (*stems, *(stem[:-1] for stem in stems)) if (row := _fields(one))][:1]
    rows = [(row[0], _fields(row[0])) if len(row) == 1 else (one, row) for one, row in rows]
    if not rows:
        return None
    nouns, verbs = (
        tuple(one if other == _ITSELF else other for one, row in rows for other in row[at].split(",") if other)
        for at in (0, 1)
    )
    code = next((row[2] for _, row in rows if row[2]), "9")
    is_a_verb = rows[0][0] not in forms and word.endswith(("ed", "ing", "ly"))
    vector = _unit([int(one, 16) - 7.5 for one in code[1:]])
    return Entry(() if is_a_verb else nouns, verbs, int(code[0]) / 9, vector)


def nouns_for(word: str) -> tuple[str, ...]:
    return entry.nouns if (entry := look_up(word)) else ()


def is_a_verb(word: str) -> bool:
    """In its plain form."""
    return (entry := look_up(word)) is not None and word in entry.verbs


def nearness(word: str, other: str) -> float:
    """1 for the same word, about 0.6 for two that mean much the same, and about 0 for two with nothing in common."""
    first, second = look_up(word), look_up(other)
    if word == other or (first and first == second):
        return 1
    return _dot(first.vector, second.vector) if first and second else 0


def relevance(words: Sequence[str], title: Sequence[str], text: Sequence[str]) -> float:
    """How much a titled text has to do with some words: half by the nearest word to each, and half as wholes."""
    weights = {word: entry.rarity if (entry := look_up(word)) else 1 for word in words}
    if not any(weights.values()):
        return 0
    told = [(one, 1.0) for one in title] + [(one, _IN_PASSING) for one in text]
    nearest = (max((worth * nearness(word, one) for one, worth in told), default=0) for word in weights)
    by_word = _dot(list(nearest), list(weights.values())) / sum(weights.values())
    whole = _sum(((_gist(title), _TITLE), (_gist(text), 1)))
    asked = _gist(words)
    # A name has no vector, and is found by its spelling alone.
    return (by_word + _dot(asked, whole)) / 2 if asked else by_word


def _gist(words: Iterable[str]) -> Vector:
    return _sum((entry.vector, entry.rarity) for entry in map(look_up, words) if entry)


def _sum(weighted: Iterable[tuple[Vector, float]]) -> Vector:
    scaled = [[one * weight for one in vector] for vector, weight in weighted if vector]
    return _unit([sum(column) for column in zip(*scaled, strict=True)])


def _unit(vector: Vector) -> Vector:
    length = hypot(*vector)
    return [one / length for one in vector] if length else []


def _dot(first: Vector, second: Vector) -> float:
    return float(sum(map(mul, first, second)))
