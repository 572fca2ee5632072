"""Slots for vessels, which also answer to what is in them, and for amounts."""

import re

from ...engine.bus import Message
from ...engine.parsing import Choice, Context, Slot, Things
from ...engine.parsing.lexicon import NOUN, lexicon
from ...engine.parsing.slots import Match, Miss, read_number
from ...engine.parsing.tokens import Span, without_article
from ...engine.systems.matter.draughts import DELIVERY
from ...engine.systems.matter.liquids import LIQUID, LITRE, is_vessel, mixture_of, room_in
from ...engine.world import Character, Entity
from ...engine.world.traits import CLOSED, FIXED
from ...engine.world.words import quote

_AMOUNT = re.compile(
    r"(\d{1,6}(?:\.\d{1,3})?|\.\d{1,3}|half an?|an?|[a-z]+) ?(l|litres?|liters?|ml|millilit(?:re|er)s?)"
)


def has_liquid(actor: Character, thing: Entity) -> int:
    return bool(thing[LIQUID]) * (1 + thing.is_within(actor))


def pourable(actor: Character, thing: Entity) -> int:
    return 0 if thing[FIXED] else has_liquid(actor, thing)


def has_room(actor: Character, thing: Entity) -> int:
    return (is_vessel(thing) and not thing.has("puddle") and room_in(thing) > 0) * (1 + thing.is_within(actor))


class Source(Things):
    """A vessel: "pail", and also "water", "water from the pail" and "pail of water"."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        if isinstance(found, Match) and found.quality >= NOUN and found.likelihood:
            return found
        return self._by_liquid(context, span) or found

    def _by_liquid(self, context: Context, span: Span) -> Match | None:
        vessels = [thing for thing in self.pool(context) if thing[LIQUID]]
        for at in span.find(frozenset(("from", "in", "of"))):
            before, after = span.before(at), span.after(at + 1)
            vessel, liquid = (before, after) if span.words[at] == "of" else (after, before)
            found = super().match(context, vessel) if vessel.words and liquid.words else None
            if isinstance(found, Match) and all(one in vessels and _holds(one, liquid) for one in found.values):
                return found
        holders = [thing for thing in vessels if _holds(thing, span)]
        best = max(holders, key=lambda thing: self.likely(context.actor, thing), default=None)
        return None if best is None else Match([best], NOUN, self.likely(context.actor, best))


class Contents(Source):
    """A vessel by what is in it alone: to throw water is not to throw the pail."""

    none = Message("There is no {words} here")

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = self._by_liquid(context, span)
        # But a stoppered flask is thrown whole.
        is_sealed = found is not None and found.values[0][CLOSED] and context.world[DELIVERY]
        is_sealed = is_sealed and span.line.words[span.start - 1] == "throw"
        return found if found and not is_sealed else Miss(self.none(words=quote(span.text)), span.start, weight=-1)

    def choices(self, context: Context) -> list[Choice]:
        return []


def _holds(vessel: Entity, span: Span) -> bool:
    words = without_article(span.words)
    return bool(words) and any(lexicon(liquid).fit(words) for liquid in mixture_of(vessel))


class Litres(Slot):
    what, is_open = "amount", True
    unknown = Message('{words} is not an amount, such as "2 litres" or "250 ml"')

    def choices(self, context: Context) -> list[Choice]:
        return []

    def match(self, context: Context, span: Span) -> Match | Miss:
        parts = _AMOUNT.fullmatch(span.text.lower().strip())
        number = parts and _number(parts[1])
        if parts is None or number is None:
            return Miss(self.unknown(words=quote(span.text)), span.start, weight=0)
        return Match([number / LITRE if parts[2].startswith("m") else number])


def _number(word: str) -> float | None:
    if word[-1].isdigit():
        return float(word)
    return 0.5 if word.startswith("half") else 1 if word in ("a", "an") else read_number(word)
