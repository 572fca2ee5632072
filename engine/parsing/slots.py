"""The parts of a command that the player fills in. Each slot can read words, and can offer them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from ..narration import Message, Phrase
from ..narration.figures import in_words
from ..world import Character
from ..world.durations import read_minutes
from ..world.words import quote
from .context import Context
from .lexicon import NAME, PART, TRAIT
from .tokens import QUOTES, Span, without_article, words_of

_NUMBER_WORDS = {in_words(number): number for number in range(1, 100)}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_VAGUE_LENGTHS = {"a moment": 1, "a bit": 5, "a little": 5, "a few minutes": 5, "a while": 15, "awhile": 15}


class Choice(NamedTuple):
    """Typing the label in this slot gives the value."""

    label: str
    value: Any


class Doubt(NamedTuple):
    """Words that could mean any of these. Each choice's value is a list; labels cost, so they are made on demand."""

    choices: Callable[[], list[Choice]]
    words: str


class Match(NamedTuple):
    """With several values the command is carried out for each. A value may be a `Doubt`."""

    values: Sequence[Any]
    quality: int = NAME
    likelihood: int = 1
    # It came from "all", and so leaves out whatever the rest of the command names.
    sweeping: bool = False


class Miss(NamedTuple):
    """Why words were not understood, and which word was the trouble."""

    reason: Phrase
    at: int
    # If the word is unknown: those that it may be a slip for.
    known: Callable[[], Iterable[str]] | None = None
    # Of two misses at one word, the weightier is told.
    weight: int = 1
    # The words, if they were looked for among the things in sight.
    unseen: Span | None = None


class Unclear(Exception):
    """A command raises this when the words, though they fit its grammar, give it nothing to attempt.

    With `choices` it is a question, and the value of each is what `make` would have returned.
    """

    def __init__(self, reason: Phrase, choices: Sequence[Choice] = ()) -> None:
        self.reason, self.choices = reason, choices


def read_number(word: str) -> int | None:
    digits = word.replace(",", "")
    if digits.lstrip("+-").isdecimal() and len(digits) < 20 and digits[1:2] not in ("+", "-"):
        return int(digits)
    return _NUMBER_WORDS.get(word.replace(" ", "-"))


def ordinal(word: str) -> int | None:
    if word in ORDINALS:
        return ORDINALS.index(word) + 1
    return read_number(word[:-2]) if word.endswith(("st", "nd", "rd", "th")) and word[0].isdigit() else None


def going_on(labels: list[str], typed: tuple[str, ...], ended: bool, *, midway: bool = True) -> list[str]:
    """The labels that start with what is typed, then those that have it `midway`. `ended`: its last word is whole."""
    if not typed:
        return labels
    wanted = f" {' '.join(typed)}{' ' * ended}"
    fitting = [label for label in labels if wanted in (words := spaced(label)) and words != wanted]
    first = [label for label in fitting if spaced(label).startswith(wanted)]
    return list(dict.fromkeys([*first, *fitting])) if midway else first


@lru_cache(maxsize=8192)
def spaced(label: str) -> str:
    return f" {' '.join(words_of(label))} "


class Slot(ABC):
    # What it holds, for requests such as "Choose a guild".
    what = ""
    # Whether it takes more than what it can offer, so that it is worth asking for even with no choices.
    is_open = False
    # Whether it takes so much that a plainer wording of the command should be tried first.
    is_a_last_resort = False

    @abstractmethod
    def match(self, context: Context, span: Span) -> Match | Miss: ...

    @abstractmethod
    def choices(self, context: Context) -> list[Choice]:
        """What suits this slot now, best first."""

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        """Labels that go on from the words so far, each with the number of the word that it starts at."""
        labels = self._offers(context, span)
        found: list[tuple[int, str]] = []
        for skipped in (0, 1) if span.words[:1] in (("the",), ("a",)) and (ended or len(span.words) > 1) else (0,):
            found += zip(repeat(span.start + skipped), going_on(labels, span.words[skipped:], ended))
        return found

    def _offers(self, context: Context, span: Span) -> list[str]:
        """The labels of its choices. Any that cannot go on from the words may be left out."""
        return [label for label, _ in self.choices(context)]


class Named(Slot):
    """One of a set of names. `offered` are shown and completed; `also` are only understood."""

    unknown = Message("{words} is no {what} that you know of")

    def __init__(
        self,
        what: str,
        offered: Mapping[str, Any] | Callable[[Character], Mapping[str, Any]],
        also: Mapping[str, Any] | Callable[[Character], Mapping[str, Any]] | None = None,
        *,
        partial: bool = True,
    ) -> None:
        self.what, self._offered, self._also, self._partial = what, offered, also or {}, partial

    def choices(self, context: Context) -> list[Choice]:
        return [Choice(*pair) for pair in _table(self._offered, context).items()]

    def match(self, context: Context, span: Span) -> Match | Miss:
        words, tables = without_article(span.words), []
        for likelihood, names in ((1, self._offered), (0, self._also)):
            tables.append(table := _table(names, context))
            if (phrase := " ".join(words)) in table:
                return Match([table[phrase]], NAME, int(likelihood or table[phrase] in tables[0].values()))
            for label, value in table.items():
                if without_article(words_of(label)) == words:
                    return Match([value], NAME, int(likelihood or value in tables[0].values()))
        for likelihood, table in zip((1, 0), tables, strict=True) if self._partial else ():
            near = [Choice(label, [value]) for label, value in table.items() if set(words) <= set(words_of(label))]
            if near:
                alike = all(choice.value == near[0].value for choice in near)
                return Match(near[0].value if alike else [Doubt(near.copy, span.text)], PART, likelihood)
        known = {word for table in tables for label in table for word in words_of(label)}
        at = next((at for at, word in enumerate(span.words) if word not in known and word in words), None)
        reason = self.unknown(words=quote(span.text), what=self.what or "choice")
        return Miss(reason, span.start + (at or 0), None if at is None else lambda: known)


def _table(names: Mapping[str, Any] | Callable[[Character], Mapping[str, Any]], context: Context) -> Mapping[str, Any]:
    return names(context.actor) if callable(names) else names


class Number(Slot):
    """A whole number. `usual` are the ones to offer."""

    is_open = True
    unknown = Message("{words} is not a whole number")

    def __init__(self, *usual: int, what: str = "number") -> None:
        self._usual, self.what = usual, what

    def choices(self, context: Context) -> list[Choice]:
        return [Choice(str(number), number) for number in self._usual]

    def match(self, context: Context, span: Span) -> Match | Miss:
        number = 1 if span.words == ("a",) else read_number(" ".join(span.words))
        return Miss(self.unknown(words=quote(span.text)), span.start, weight=0) if number is None else Match([number])


class Duration(Slot):
    """A length of time, in minutes."""

    what, is_open = "length of time", True
    unknown = Message('{words} is not a length of time, such as "10 minutes" or "2 hours"')

    def choices(self, context: Context) -> list[Choice]:
        return [
            Choice(label, read_minutes(label)) for label in ("1 minute", "10 minutes", "1 hour", "8 hours", "1 day")
        ]

    def match(self, context: Context, span: Span) -> Match | Miss:
        words = " ".join(str(read_number(word) or word) for word in span.words)
        minutes = _VAGUE_LENGTHS.get(words) or read_minutes(words)
        if (seconds := re.fullmatch(r"(\d{1,4}|an?|a few) sec(?:ond)?s?", words)) is not None:
            minutes = -(-(read_number(seconds[1]) or 1) // 60)
        return Miss(self.unknown(words=quote(span.text)), span.start) if minutes is None else Match([minutes])


class FreeText(Slot):
    """Any words, as they were typed."""

    is_open = True

    def __init__(self, what: str) -> None:
        self.what = what

    def choices(self, context: Context) -> list[Choice]:
        return []

    def match(self, context: Context, span: Span) -> Match | Miss:
        return Match([span.text], TRAIT)


class Verbatim(FreeText):
    """All the rest of the line, full stops and all; or, if it is in quotation marks, what is between them."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        line = span.line
        is_quoted = not any(line.keys[span.start : span.end])
        end = line.bounds[span.end - 1][1] if is_quoted else None
        text = line.text[line.bounds[span.start - 1][1] if span.start else 0 : end].strip()
        return Match([text.lstrip(QUOTES) if is_quoted else text], TRAIT)
