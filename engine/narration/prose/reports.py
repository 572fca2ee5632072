"""A line that was told, taken apart into its subject, verbs, things and words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...world import Entity
from ..messages import Phrase
from ..narrator import Trace
from ..styles import DRAWING, END, REFUSAL, TITLE
from ..templates import Placeholder, Verb

# A heading, a picture, a label with a colon, an entry of a list, or several lines.
_LAID_OUT = re.compile(rf"[\n{TITLE}{DRAWING}{REFUSAL}]|^[^\"“.]*: |^\W*\d+\. |^\s")
# What makes a line more than one plain statement.
_NOT_PLAIN = re.compile(rf"[\"“”«「:;!?…。！？]|\.(?!\d)|(?<![\w{END}])['‘]")
_VERBS_OF_STATE = frozenset(("are", "were", "have", "aren't", "haven't"))
# An author's text of this length is a paragraph already.
_LONG = 160


class Told(str):
    """A line that remembers its phrase, event and trace, how many events came before it, and its minute."""

    source: tuple[Phrase, Any, Trace, int, int]

    def reworded(self, change: Callable[[str], str]) -> "Told":
        phrase, event, trace, count, minute = self.source
        told = Told(change(self))
        told.source = phrase, event, [(change(text), part, value) for text, part, value in trace], count, minute
        return told


class Word(NamedTuple):
    text: str
    # Whoever or whatever it names, and in which style.
    things: tuple[Entity, ...] = ()
    style: str = ""
    is_subject: bool = False
    verb: Verb | None = None
    # Whether it was filled in, and is not the template's own.
    is_value: bool = False


@dataclass(slots=True, eq=False)
class Report:
    text: str
    # That of its message; for a pack's text, which has none, its template.
    name: str = ""
    minute: int = 0
    # The values of its placeholders, and the fields of its event.
    roles: dict[str, Any] = field(default_factory=dict)
    # Empty unless it is one plain statement. Nothing else is ever reworded.
    words: list[Word] = field(default_factory=list)
    # Its closing figures in brackets, which stay at the end of whatever is joined to it.
    aside: str = ""
    # Its aside is a quotation or a further sentence, so nothing can be joined after it.
    is_closed: bool = False
    is_authored: bool = False
    # It has a line to itself.
    is_apart: bool = False
    # It says how things are, as the lines of a place or of an inventory do.
    is_listing: bool = False
    # "first" if it sets the scene, "last" if it is bookkeeping, "apart" if it is too weighty to share a line.
    stands: str = ""
    times: int = 1

    @property
    def subject(self) -> tuple[Entity, ...]:
        """Who or what it is about, if it begins with that and a verb."""
        words = self.words
        is_clause = len(words) > 2 and words[0].is_subject and words[1].text == " " and words[2].verb is not None
        return words[0].things if is_clause and words[0].style in ("", "a", "they") else ()

    @property
    def is_alone(self) -> bool:
        return self.is_apart or self.stands == "apart"

    @property
    def is_state(self) -> bool:
        return bool(self.subject) and (verb := self.words[2].verb) is not None and verb.plural in _VERBS_OF_STATE

    @property
    def things(self) -> list[Entity]:
        return [thing for word in self.words for thing in word.things]

    def take_apart(self, text: str, trace: Trace, viewer: Entity, longest: float = _LONG) -> "Report":
        self.text, self.words, self.aside, self.is_closed = text, [], "", False
        self.is_apart = stands_apart(text, longest)
        if self.is_apart:
            return self
        body, words = text.removesuffix("."), [_word(*piece) for piece in trace if piece[0]]
        if _NOT_PLAIN.search(body):
            return self if self.is_authored else self._with_its_opening(words)
        if words and not words[-1].is_value:
            words[-1] = words[-1]._replace(text=words[-1].text.rstrip(". "))
        # An author's sentence that names nothing is left as it was written.
        if "".join([word.text for word in words]) == body and (
            not self.is_authored or any(one.things for one in words)
        ):
            self.words, self.aside = _without_aside(_with_a_subject([word for word in words if word.text], viewer))
        return self

    def _with_its_opening(self, words: list[Word]) -> "Report":
        """The clause before a cry or a second sentence can still be joined to what came before."""
        at, word = next(((at, one) for at, one in enumerate(words) if _NOT_PLAIN.search(one.text)), (0, Word("")))
        if not word.is_value and (found := re.match(r'([\w ]*?)(?:,? "|\. )', word.text)):
            self.words = [*words[:at], *[Word(found[1])] * bool(found[1])]
            opening = "".join([one.text for one in self.words])
            self.is_closed = bool(self.words) and self.words[0].is_subject and self.text.startswith(opening)
            self.words, self.aside = (self.words, self.text[len(opening) :]) if self.is_closed else ([], "")
        return self


def stands_apart(text: str, longest: float = _LONG) -> bool:
    return len(text) > longest or bool(_LAID_OUT.search(text))


def report_of(told: Told, viewer: Entity) -> Report:
    phrase, event, trace, _, minute = told.source
    roles = {name: getattr(event, name) for name in getattr(event, "__struct_fields__", ())}
    report = Report(told, phrase.name or str(phrase.template), minute, {**roles, **phrase.values})
    report.is_authored = not phrase.name
    return report.take_apart(str(told), trace, viewer)


def _word(text: str, part: object, value: Any) -> Word:
    if isinstance(part, Verb):
        return Word(text, verb=part)
    if not isinstance(part, Placeholder):
        return Word(text)
    values = value if isinstance(value, list | tuple) else (value,)
    things = tuple(values) if all(isinstance(one, Entity) for one in values) and part.style != "line" else ()
    return Word(text, things, part.style, part.is_subject, is_value=True)


def _with_a_subject(words: list[Word], viewer: Entity) -> list[Word]:
    """A template for one reader may begin with a plain "You" and its verb."""
    found = re.fullmatch(r"You ([a-z]+)( .*)", words[0].text) if words and not words[0].is_value else None
    if found is None:
        return words
    subject = Word("You", (viewer,), is_subject=True, is_value=True)
    return [subject, Word(" "), Word(found[1], verb=Verb(found[1], found[1])), Word(found[2]), *words[1:]]


def _without_aside(words: list[Word]) -> tuple[list[Word], str]:
    if words and words[-1].text.endswith(")") and not words[-1].is_value:
        for at in reversed(range(len(words))):
            before, bracket, after = words[at].text.rpartition(" (")
            if bracket and not words[at].is_value:
                aside = bracket + after + "".join([word.text for word in words[at + 1 :]])
                return [*words[:at], *([Word(before)] if before else [])], aside
    return words, ""
