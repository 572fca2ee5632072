"""Finds the best way to read one command's words against the grammar, or the most telling reason that there is none."""

from operator import attrgetter
from typing import NamedTuple

from ..narration import Message
from ..world.words import quote
from .context import Context
from .grammar import Form
from .lexicon import NAME
from .slots import Match, Miss, Slot
from .tokens import Span

# A slot is tried against only so many endings, which keeps the work near linear in the length of the line.
_MOST_ENDINGS = 8
_RANK, _LIKELIHOOD, _QUALITY = attrgetter("rank"), attrgetter("likelihood"), attrgetter("quality")


class Reading(NamedTuple):
    form: Form
    matches: dict[str, Match]
    # Each slot's words, as typed.
    texts: dict[str, str]
    # How many of the form's parts the words cover.
    covered: int

    @property
    def missing(self) -> list[str]:
        return [slot for slot in self.form.slots if slot not in self.matches]

    @property
    def is_whole_and_likely(self) -> bool:
        return self.covered == len(self.form.parts) and min(map(_LIKELIHOOD, self.matches.values()), default=1) > 0

    @property
    def is_exact(self) -> bool:
        """A verb's own form, with things called by their full names. No other way of putting it need be tried."""
        is_full = min(map(_QUALITY, self.matches.values()), default=NAME) >= NAME
        return not self.form.is_phrasing and is_full and self.is_whole_and_likely

    @property
    def is_a_last_resort(self) -> bool:
        return self.form.is_phrasing and any(self.form.command.slots[name].is_a_last_resort for name in self.matches)

    @property
    def rank(self) -> tuple[int, ...]:
        whole, matches = self.covered == len(self.form.parts), self.matches.values()
        # An unfinished phrasing is only a guess at what was meant, so any whole reading comes before it.
        likely = (whole or (bool(matches) and not self.form.is_phrasing)) and all(
            match.likelihood > 0 for match in matches
        )
        quality = min((match.quality for match in matches), default=9)
        literals = self.covered - len(matches)
        return whole and likely, likely, whole, quality, literals, sum(match.likelihood for match in matches)


class Matcher:
    unknown_verb = Message("{word} is not a command that this game knows")
    left_over = Message("{understood} is understood, but not {rest} after it")
    unfinished = Message("{words} needs something more after it")

    def __init__(self, context: Context, span: Span) -> None:
        self._context, self._span = context, span
        self._matched: dict[tuple[Slot, int, int], Match | Miss] = {}
        self._readings: list[Reading] = []
        self._misses: list[Miss] = []

    def best(self) -> Reading | Miss:
        grammar, span = self._context.grammar, self._span
        forms = grammar.by_word.get(span.line.words[span.start], ())
        words, count = set(span.words), span.end - span.start
        for form in grammar.own.get(span.line.words[span.start], ()):
            self._walk(form, 1, span.start + 1, {}, {})
        if own := [reading for reading in self._readings if reading.is_whole_and_likely]:
            return max(own, key=_RANK)
        self._readings = []
        # Nothing outranks a whole and likely reading, so the forms that could give one are tried alone first.
        for form in forms or grammar.verbless:
            if form.is_phrasing and self._readings and self._readings[0].is_exact:
                break
            if form.could_be_whole(words, count):
                self._walk(form, bool(forms), span.start + bool(forms), {}, {})
        found = self._readings
        if found and (best := found[0] if len(found) == 1 else max(found, key=_RANK)).is_whole_and_likely:
            return best
        self._readings, self._misses = [], []
        for form in forms:
            self._walk(form, 1, span.start + 1, {}, {})
        if len(self._readings) == 1 and self._readings[0].matches:
            return self._readings[0]
        if not any(reading.covered == len(reading.form.parts) for reading in self._readings):
            misses, self._misses = self._misses, []
            count = len(self._readings)
            for form in grammar.verbless:
                self._walk(form, 0, span.start, {}, {})
            # A lone noun is no command, so a form with no verb counts only when it is whole.
            self._readings[count:] = [one for one in self._readings[count:] if one.covered == len(one.form.parts)]
            self._misses = misses
        if self._readings:
            return max(self._readings, key=_RANK)
        if self._misses:
            return max(self._misses, key=lambda miss: (miss.at, miss.weight))
        return Miss(self.unknown_verb(word=quote(span.before(1).text)), span.start, self._first_words)

    def _first_words(self) -> list[str]:
        context = self._context
        slots = (form.command.slots[form.slots[0]] for form in context.grammar.verbless if len(form.parts) == 1)
        words = [*context.grammar.by_word, *(choice.label for slot in slots for choice in slot.choices(context))]
        return [word for word in words if len(word) > 2]

    def _walk(self, form: Form, part: int, at: int, matches: dict[str, Match], texts: dict[str, str]) -> None:
        parts, (line, start, end) = form.parts, self._span
        while part < len(parts) and at < end and not isinstance(parts[part], str) and line.keys[at] in parts[part]:
            part, at = part + 1, at + 1
        if at == end:
            # Running out of words is a question to ask, unless only fixed words are missing: that would be a guess.
            if part == len(parts) or len(matches) < len(form.slots) or (part == 1 and not form.is_phrasing):
                self._readings.append(Reading(form, matches, texts, part))
            else:
                self._misses.append(Miss(self.unfinished(words=quote(self._span.text)), start, weight=0))
            return
        name = parts[part] if part < len(parts) else ()
        if not isinstance(name, str):
            reason = self.left_over(understood=quote(Span(line, start, at).text), rest=quote(Span(line, at, end).text))
            self._misses.append(Miss(reason, at, (lambda: name) if name else None, weight=0))
            return
        slot = form.command.slots[name]
        for stop in self._endings(parts[part + 1] if part + 1 < len(parts) else None, at):
            span = Span(line, at, stop)
            found = self._matched.get((slot, at, stop))
            if found is None:
                found = self._matched[slot, at, stop] = slot.match(self._context, span)
            if isinstance(found, Miss):
                # Of two slots side by side, the first is tried against words that were never meant for it.
                guessed = stop < end and isinstance(parts[part + 1], str)
                self._misses.append(found._replace(at=start, weight=-1) if guessed else found)
            else:
                self._walk(form, part + 1, stop, {**matches, name: found}, {**texts, name: span.text})

    def _endings(self, following: str | tuple[str, ...] | None, at: int) -> list[int]:
        line, _, end = self._span
        if following is None:
            return [end]
        stops = [stop for stop in range(at + 1, end) if isinstance(following, str) or line.keys[stop] in following]
        half = _MOST_ENDINGS // 2
        return [*(stops if len(stops) <= _MOST_ENDINGS else stops[:half] + stops[-half:]), end]
