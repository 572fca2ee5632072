"""One way to read a command's words, and how good a way it is."""

from operator import attrgetter
from typing import NamedTuple

from .grammar import Form
from .lexicon import NAME
from .slots import Match

_LIKELIHOOD = attrgetter("likelihood")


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
    def is_whole(self) -> bool:
        return self.covered == len(self.form.parts)

    @property
    def is_whole_and_likely(self) -> bool:
        return self.covered == len(self.form.parts) and all(map(_LIKELIHOOD, self.matches.values()))

    @property
    def is_exact(self) -> bool:
        """A verb's own form, with things called by their full names. No other way of putting it need be tried."""
        for match in self.matches.values():
            if not match.likelihood or match.quality < NAME:
                return False
        return self.covered == len(self.form.parts) and (not self.form.is_phrasing or len(self.form.parts) == 1)

    @property
    def is_a_last_resort(self) -> bool:
        return self.form.is_a_last_resort and bool(self.matches)

    @property
    def rank(self) -> tuple[int, ...]:
        whole, matches = self.is_whole, self.matches.values()
        # An unfinished phrasing is only a guess at what was meant, so any whole reading comes before it.
        likely = (whole or (bool(matches) and not self.form.is_phrasing)) and all(one.likelihood for one in matches)
        quality = min((match.quality for match in matches), default=9)
        literals = self.covered - len(matches)
        # "Lift" alone is the start of "lift {item}" before it is the start of "lift lid off {item}".
        is_plain = whole or not self.form.is_phrasing
        is_direct = is_plain or isinstance(self.form.parts[self.covered], str)
        suits = [one.likelihood for one in matches]
        return whole and likely, likely, whole, quality, literals, is_plain, all(suits), is_direct, sum(suits)

    def plus(self, words: tuple[str, ...], name: str, match: Match, text: str) -> "Reading":
        """With some more fixed words, and a slot after them. That may be the one slot that it lacked."""
        form, matches, texts = self.form, {**self.matches, name: match}, {**self.texts, name: text}
        is_finished = self.is_whole or self.missing == [name]
        if name in form.slots and not is_finished:
            return Reading(form, matches, texts, self.covered)
        kept = form.parts[: self.covered] if name in form.slots else form.parts
        parts = (*kept, *((word,) for word in words), name)
        covered = len(parts) if is_finished else self.covered
        return Reading(Form(form.command, parts, form.is_phrasing), matches, texts, covered)
