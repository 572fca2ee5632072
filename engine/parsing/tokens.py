"""A typed line as words."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..world.words import fold

_TOKEN = re.compile(r"""&&|[+-]?\d+(?:[.,]\d+)+(?![^\s,.;!?])|[^\s,.;!?&"“”„()=]+|\S""")
QUOTES = '"“”„'


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


STOPS, ARTICLES = word_set(". ; ! ? then &&"), word_set("the a an some")
# These may join two commands, or two names.
SOFT_STOPS = word_set("and ,")
PARTICLES = word_set(
    "around round about here there back over up down off out away aside at open loose free apart together shut closed"
)


class Line:
    __slots__ = ("bounds", "is_one_command", "keys", "text", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        words, keys, self.bounds, quoted = [], [], [], False
        for token in _TOKEN.finditer(text):
            if token[0] in QUOTES:
                quoted = not quoted
            elif token[0] not in "()":
                words.append(fold(token[0]))
                keys.append("" if quoted else words[-1])
                self.bounds.append(token.span())
        self.words = tuple(words)
        # The same words, but blank within quotes, where none may act as a preposition or end a command.
        self.keys = tuple(keys)
        self.is_one_command = STOPS.isdisjoint(keys) and SOFT_STOPS.isdisjoint(keys)

    def span(self, start: int = 0, end: int | None = None) -> "Span":
        return Span(self, start, len(self.words) if end is None else end)


class Span(NamedTuple):
    """Some of a line's words."""

    line: Line
    start: int
    end: int

    @property
    def words(self) -> tuple[str, ...]:
        return self.line.words[self.start : self.end]

    @property
    def text(self) -> str:
        """As it was typed."""
        if self.start >= self.end:
            return ""
        text, start, end = self.line.text, self.line.bounds[self.start][0], self.line.bounds[self.end - 1][1]
        return text[start : end + (text[end : end + 1] == ")")]

    def after(self, count: int) -> "Span":
        return Span(self.line, self.start + count, self.end)

    def before(self, count: int) -> "Span":
        return Span(self.line, self.start, self.start + count)

    def find(self, wanted: frozenset[str]) -> list[int]:
        """Where these words stand in it, outside quotes."""
        return [at for at, key in enumerate(self.line.keys[self.start : self.end]) if key in wanted]


@lru_cache(maxsize=256)
def line_of(text: str) -> Line:
    """Players repeat themselves, and a line never changes."""
    return Line(text)


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    return Line(name).words


def without_article(words: tuple[str, ...]) -> tuple[str, ...]:
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words
