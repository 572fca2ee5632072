"""Plainer wordings of a command that was not understood. Each leaves out only words that ask for nothing more."""

from collections.abc import Iterator

from ..bus import Meta
from .context import Context
from .grammar import Form, Grammar, Part
from .matching import Matcher, Reading
from .slots import Match
from .things import Things
from .tokens import Line, Span


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_LEAD_INS = sorted(
    (
        tuple(words.split())
        for words in (
            *("please", "ok", "okay", "now", "just", "so", "well", "also", "first", "keep", "continue", "start"),
            *("i", "i'll", "i will", "i want to", "i'd like to", "i would like to", "i need to", "let's", "lets"),
            *("let me", "can i", "could i", "may i", "try", "try to", "try and", "attempt to", "go", "go and"),
        )
    ),
    key=len,
    reverse=True,
)
_ASIDES = _set(
    "please again now instead anyway too also hard harder closer first fast carefully cautiously closely quickly slowly"
    " quietly gently softly loudly firmly politely nicely kindly secretly silently stealthily thoroughly properly"
    " simply really actually finally immediately briefly warmly boldly bravely"
)
# These may be left out next to the verb, before a preposition or at the end.
_PARTICLES = _set("around round about here there back over up down off out away aside at")
_PREPOSITIONS = _set("to with using by beside near for in into on onto at from under behind through until about like")
_BARE_HANDS = _set("with my bare hands hand fist fists foot")
_QUESTIONS, _MODALS = _set("what who whom where"), _set("can could should may do")
_LONGEST = 24
_ANYTHING = Things()


def plainer(context: Context, span: Span, *, is_speech: bool) -> str | None:
    """The text to read in its place, if any. With `is_speech`, the words would do as they are, said to someone."""
    if span.end - span.start > _LONGEST:
        return None
    if (keyword := _asked_about(context.grammar, span)) is not None:
        return keyword
    words = _Words(context.grammar, span)
    polite = words.text
    for text, dropped in words.shortenings():
        found = Matcher(context, Line(text).span()).best()
        if isinstance(found, Reading) and _will_do(context, found, dropped, is_speech=is_speech):
            return text
    # Whatever else is wrong with it, the reply should be about the words that matter.
    return polite if not is_speech and polite.split()[0] in context.grammar.by_word and words.was_padded else None


def _asked_about(grammar: Grammar, span: Span) -> str | None:
    """For "what can I build", the keyword, which lists its choices."""
    words = span.words
    if (
        len(words) == 4 + (words[-1] in _PREPOSITIONS)
        and words[0] in _QUESTIONS
        and words[1] in _MODALS
        and words[2] == "i"
    ):
        command = grammar.by_verb.get(words[3])
        return None if command is None else command.keyword
    return None


def _will_do(context: Context, found: Reading, dropped: Span | None, *, is_speech: bool) -> bool:
    command, is_whole = found.form.command, found.covered == len(found.form.parts)
    if found.is_a_last_resort or (is_speech and issubclass(getattr(command, "event", Meta), Meta)):
        return False
    if dropped is None:
        return is_whole
    # A phrase that the verb could have taken, or that names a tool, was meant.
    word, forms = dropped.words[0], context.grammar.forms[command]
    later = (part for form in forms for part in _after_slots(form, len(found.matches)) if not isinstance(part, str))
    if any(word in part for part in later):
        return False
    tool = _ANYTHING.match(context, dropped.after(1)) if word in ("with", "using") else None
    is_a_tool = isinstance(tool, Match) and getattr(tool.values[0], "section", "things") == "things"
    # "Rest by the fire" may go on to ask how long, but "feel for the box" has lost its object.
    wants_no_thing = not any(isinstance(command.slots[name], Things) for name in found.missing)
    return word != "from" and not is_a_tool and (is_whole or (found.covered == 1 and wants_no_thing))


def _after_slots(form: Form, count: int) -> tuple[Part, ...]:
    if count > len(form.slots):
        return ()
    return form.parts[form.parts.index(form.slots[count - 1]) if count else 1 :]


class _Words:
    """The places in the line of the words that are left."""

    def __init__(self, grammar: Grammar, span: Span) -> None:
        self._grammar, self._line, self._end = grammar, span.line, span.end
        first, keys = self._after_lead_in(span), span.line.keys
        self._kept = [first, *(at for at in range(first + 1, span.end) if keys[at] not in _ASIDES)]
        self._verb = _verb_in(grammar, span.line.words[first])
        self.was_padded = 1 < len(self._kept) < span.end - span.start or self._verb not in (None, span.words[0])

    @property
    def text(self) -> str:
        first, *rest = (self._line.span(at, at + 1).text for at in self._kept)
        return " ".join((self._verb or first, *rest))

    def shortenings(self) -> Iterator[tuple[str, Span | None]]:
        """From the least changed to the most, each with any phrase that it lacks and that might have mattered."""
        kept, keys = self._kept, self._line.keys
        yield self.text, None
        for n, at in enumerate(kept[1:-1], 1):
            # What it is done for, as in "climb the ivy to get over the wall".
            if (keys[at] == "to" and keys[at + 1] in self._grammar.by_word) or {*keys[at : self._end]} <= _BARE_HANDS:
                del kept[n:]
                yield self.text, None
                break
        for n in reversed(range(1, len(kept))):
            if keys[kept[n]] in _PARTICLES and (n in (1, len(kept) - 1) or keys[kept[n + 1]] in _PREPOSITIONS):
                del kept[n]
                yield self.text, None
        for n in reversed(range(1, len(kept) - 1)):
            if keys[kept[n]] in _PREPOSITIONS:
                dropped = self._line.span(kept[n], kept[-1] + 1)
                del kept[n:]
                yield self.text, dropped
                break

    def _after_lead_in(self, span: Span) -> int:
        keys, at = span.line.keys, span.start
        while True:
            size = next((len(one) for one in _LEAD_INS if keys[at : at + len(one)] == one), 0)
            size = size or keys[at] == "," or (keys[at] in _ASIDES and keys[at] not in self._grammar.by_word)
            # "Go" leads in only to another verb, as in "go fishing".
            is_the_verb = keys[at] == "go" and size == 1 and at + 1 < span.end and not self._is_a_verb(at + 1)
            if not size or at + size >= span.end or is_the_verb:
                return at
            at += size

    def _is_a_verb(self, at: int) -> bool:
        return _verb_in(self._grammar, self._line.words[at]) is not None


def _verb_in(grammar: Grammar, word: str) -> str | None:
    """The verb that "fishing", "digging", "hiding" or "relight" is a form of."""
    stem = word.removesuffix("ing")
    forms = (word, stem, stem[:-1], f"{stem}e") if stem != word else (word, word.removeprefix("re").lstrip("-"))
    return next((form for form in forms if form in grammar.by_word and (form in (word, "go") or len(form) > 2)), None)
