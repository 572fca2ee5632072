"""Reads a noun phrase: names, pronouns, counts, ordinals, possessives, lists, "all", "except" and "from"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..narration import Message
from ..narration.english import person_of
from ..systems.story.surroundings import in_the_distance
from ..systems.talk.small_talk import DETAILS
from ..world import Entity
from ..world.perception import is_lit, is_opaque
from ..world.traits import CONTAINER
from ..world.words import quote
from .context import Context
from .elsewhere import Elsewhere
from .lexicon import NAME, NOUN, PRONOUNS, TRAIT, lexicon
from .likeness import sets_of, signature
from .name_index import Roll
from .pronouns import meant_by, told_of
from .ranking import Rank, by_rank
from .rewordings import word_class
from .slots import Choice, Doubt, Match, Miss, ordinal, read_number
from .tokens import ARTICLES, PARTICLES, Span, without_article
from .unnamed import describes, says_nothing, whole_of

if TYPE_CHECKING:
    from .things import Things

ALL = frozenset(("all", "everything", "every", "each", "both"))
EXCEPT, AND = frozenset(("except", "but")), frozenset(("and", ",", "&", "+"))
FROM = frozenset(("from", "in", "on", "inside", "off", "out"))
_DETERMINERS = ARTICLES | {"of", "any", "this", "that", "these", "those", "other", "another", "remaining", "more"}
_DETERMINERS |= {"his", "her", "its", "their", "next", "nearest", "last", "half"}
_NAME_ENDS = (_DETERMINERS | FROM | {"to", "with", "into", "at", "for", "through", "my", "who", "what", "if", "i"}) - {
    "of"
}
_NAME_ENDS |= {"how", "where", "why", "when", "whether"}
_ANOTHER = frozenset(("another", "more", "other"))
# "Pour the pail on me" does not say where the pail is.
_ON_ME = (("on", "me"), ("on", "myself"))
# These keep the work near linear in the length of the line.
_LONGEST_NAME, _MOST_JOINED, _MOST_HOLDERS = 32, 4, 3
_WORTH_AN_INDEX = 30


class Nouns:
    unseen = Message("You see no {words} here")
    too_dark = Message("It is too dark to find any {words}")
    unknown = Message("You know of no {what} called {words}")
    not_there = Message("You see no {words} {preposition} {holder}")
    left_over = Message("{words} is understood, but not {rest} after it")
    shut = Message("{holder} [are] closed")
    no_pronoun = Message("It is not clear {who} {words} is")
    gone = Message("{thing} [are] gone")
    too_few = Message("There {are} only {count} of those")
    have_only = Message("You have only {count} of those")
    nothing = Message("There is nothing here that {words} could mean")
    only_one = Message("Name one thing at a time for that")

    def __init__(self, slot: Things, context: Context) -> None:
        self._slot, self._context, self._actor = slot, context, context.actor

    def read(self, span: Span, pool: Sequence[Entity]) -> Match | Miss:
        found = self._one(span, pool)
        if isinstance(found, Miss) and span.end - span.start > 1:
            cuts = span.find(EXCEPT)
            if cuts and 0 < cuts[0] < span.end - span.start - 1:
                found = self._except(span.before(cuts[0]), span.after(cuts[0] + 1), pool)
            elif span.find(AND):
                found = self._list(span, pool)
        if isinstance(found, Match) and len(found.values) > 1 and not self._slot.many:
            things = found.values
            if span.find(AND | ALL) or not all(isinstance(thing, Entity) for thing in things):
                return Miss(self.only_one(), span.start, weight=2)
            return found._replace(values=self._choose(things, 1, span))
        return found

    def _except(self, kept: Span, left: Span, pool: Sequence[Entity]) -> Match | Miss:
        left = left.after(left.words[0] == "for" and len(left.words) > 1)
        wanted, unwanted = self._list(kept, pool), self._list(left, pool, every=True)
        if isinstance(wanted, Miss) or isinstance(unwanted, Miss):
            return wanted if isinstance(wanted, Miss) else unwanted
        dropped = set(unwanted.values)
        values = [value for value in wanted.values if isinstance(value, Doubt) or value not in dropped]
        whole = Span(kept.line, kept.start, left.end)
        return (
            wanted._replace(values=values)
            if values
            else Miss(self.nothing(words=quote(whole.text)), left.end, weight=2)
        )

    def _list(self, span: Span, pool: Sequence[Entity], depth: int = 0, *, every: bool = False) -> Match | Miss:
        """Pieces between "and"s. Neighbours are first tried together, as a name such as "mortar and pestle"."""
        cuts = [-1, *span.find(AND), span.end - span.start]
        pieces = [(cuts[at] + 1, cuts[at + 1]) for at in range(len(cuts) - 1) if cuts[at] + 1 < cuts[at + 1]]
        matches: list[Match] = []
        named: set[Entity] = set()
        at = 0
        while at < len(pieces):
            # "Nail and nail" means two nails where there are two.
            rest = [thing for thing in pool if thing not in named]
            for last in range(min(len(pieces), at + _MOST_JOINED) - 1, at - 1, -1):
                piece = span.before(pieces[last][1]).after(pieces[at][0])
                is_one = last == at
                found = self._one(piece, rest, 1, depth, every=every) if is_one else self._named(piece, rest, 1, every)
                if isinstance(found, Match):
                    break
            # With none named yet it would be the same question, and doubled at each "in" of a long line.
            if named and not isinstance(found, Match):
                found = self._one(piece, pool, 1, depth, every=every)
            assert found is not None
            if isinstance(found, Miss):
                return found
            matches.append(
                found._replace(values=[one for one in found.values if isinstance(one, Doubt) or one not in named])
            )
            named.update(value for value in found.values if isinstance(value, Entity))
            at = last + 1
        if not matches:
            return self._miss(span, pool)
        values = [value for match in matches for value in match.values]
        quality, likelihood = min(one.quality for one in matches), max(one.likelihood for one in matches)
        return Match(values, quality, likelihood, any(one.sweeping for one in matches))

    def _one(
        self, span: Span, pool: Sequence[Entity], count: int = 1, depth: int = 0, *, every: bool = False
    ) -> Match | Miss:
        words = span.words
        if len(words) > _LONGEST_NAME or depth > _MOST_HOLDERS:
            return self._miss(span.before(min(len(words), 6)), pool)
        first, rest = words[0], span.after(1)
        if len(words) == 1 and (special := self._pronoun(span, pool)) is not None:
            return special
        if (named := self._named(span, pool, count, every)) is not None:
            return named
        if len(words) > 1:
            if first in _ANOTHER and depth < 2:
                # One that is not in hand yet, unless the verb is for what is.
                likely, actor = self._slot.likely, self._actor
                others = [thing for thing in pool if not thing.is_within(actor) or likely(actor, thing)]
                if isinstance(other := self._one(rest, others, count, depth + 1), Match):
                    return other
            if (first in _DETERMINERS and not (first == "her" and words[1] in PARTICLES)) or (
                first in word_class("portion") and words[1] == "of"
            ):
                return self._one(rest, pool, count, depth + (first in words[1:]), every=every)
            if first in ("my", "your"):
                mine = [thing for thing in pool if thing.is_within(self._actor)]
                found = self._one(rest, mine, count, depth + 1, every=every)
                # What is the player's own may be lying here.
                return found if isinstance(found, Match) else self._named(rest, pool, count, every) or found
        # In "second ship in a bottle", the rest is a name before it is a ship that a bottle holds.
        is_counted = (first in ALL or read_number(first) or ordinal(first)) and self._ranked(rest.words, pool)
        is_a_part = first in word_class("part") and words[1:2] == ("on",) and not self._ranked(words[:1], pool)
        if not (is_counted or is_a_part) and (held := self._held(span, pool, count, depth, every)) is not None:
            return held
        if first in ALL:
            return self._all(span, pool, depth)
        if len(words) > 1 and (number := read_number(first)) is not None and number > 0:
            return self._one(rest, pool, number, depth + 1)
        if len(words) > 1 and (place := ordinal(first)) and (ranked := self._ranked(rest.words, pool)):
            if not 0 < place <= len(ranked):
                return Miss(self._too_few(len(ranked)), span.start, weight=2)
            return Match([ranked[place - 1][1]], NOUN, ranked[place - 1][0][3])
        if words[-1].endswith("'s") and (ranked := self._ranked((*words[:-1], words[-1][:-2]), pool)):
            return Match([ranked[0][1]], TRAIT, ranked[0][0][3])
        if len(words) > 1 and words[-1] in ("one", "ones"):
            return self._one(span.before(len(words) - 1), pool, count, depth + 1, every=every)
        # A part stands for the whole: "fridge door", "the top of the desk".
        whole = (
            without_article(words[2:])
            if first in word_class("part") and words[1:2] in (("of",), ("on",))
            else words[:-1] * (words[-1] in word_class("part"))
        )
        if ranked := self._ranked(whole, pool):
            return Match([ranked[0][1]], TRAIT, ranked[0][0][3])
        # Two names for one thing: "a loaf of bread".
        if words[1:2] == ("of",) and (ranked := self._ranked((first, *words[2:]), pool)):
            return Match(self._choose([thing for rank, thing in ranked if rank == ranked[0][0]], 1, span), NOUN)
        # In "unlock the chest with it and open it", "open it" is no name.
        is_a_name = first not in _NAME_ENDS | PARTICLES and words[-1] not in PRONOUNS
        if 1 < len(words) <= _MOST_JOINED and len(pool) < 200 and is_a_name:
            suited = [thing for thing in pool if describes(self._context, first, thing)]
            suited = suited or (list(pool) if says_nothing(self._context, words) else [])
            if suited and isinstance(found := self._one(rest, suited, count, depth + 1, every=every), Match):
                return found._replace(quality=TRAIT)
        return self._miss(span, pool)

    def _pronoun(self, span: Span, pool: Sequence[Entity]) -> Match | Miss | None:
        word = span.line.keys[span.start]
        if word not in PRONOUNS and (word not in ("some", "one") or self._ranked((word,), pool)):
            return None
        # After "pick two plums", "one" is one of those.
        several = self._context.pronouns.get("them", ()) if word == "one" and self._context.world[DETAILS] else ()
        lately = [one for one in several if one in pool][:1] if {*several} & {*self._context.named} else []
        if not (things := lately or meant_by(self._context, PRONOUNS.get(word, "it"), pool)):
            who = "who" if word in ("him", "her") else "what"
            return Miss(self.no_pronoun(who=who, words=quote(span.text)), span.start, weight=2)
        # A crab that was looked at since is not who is asked.
        if (
            self._context.world[DETAILS]
            and person_of(things[0]) == "it"
            and not self._slot.likely(self._actor, things[0])
        ):
            things = self._context.people.get(word, things)
        if not (present := [thing for thing in things if thing in pool or thing is self._actor]):
            is_away = things[0].exists and (things[0].section == "characters" or self._context.world[DETAILS])
            if is_away and not is_lit(self._actor) and things[0].place is self._actor.place:
                return Miss(self.too_dark(words=quote(things[0].name)), span.start, weight=2)
            return Miss((Elsewhere.away(person=things) if is_away else self.gone(thing=things)), span.start, weight=2)
        # After "put skull in tomb", it is the tomb that is closed.
        likely, other = (
            self._slot.likely,
            self._context.named[1:2] if word == "it" and self._context.world[DETAILS] else [],
        )
        if (
            other
            and other[0] in pool
            and other[0][CONTAINER]
            and not likely(self._actor, present[0])
            and likely(self._actor, other[0])
        ):
            present = other
        return Match(present, NAME, int(likely(self._actor, present[0])))

    def _all(self, span: Span, pool: Sequence[Entity], depth: int, *, from_holder: bool = False) -> Match | Miss:
        if span.end - span.start > 1:
            found = self._one(span.after(1), pool, 0, depth + 1)
            return found._replace(sweeping=True) if isinstance(found, Match) else found
        # "Both" means the two that the game has just spoken of.
        pair = told_of(self._context, pool) if span.words == ("both",) and self._context.world[DETAILS] else []
        if len(pair := [thing for thing in pair if self._slot.likely(self._actor, thing)][-2:]) == 2:
            return Match(pair, NOUN)
        wanted = self._slot.likely if from_holder else self._slot.swept
        left_out = {self._actor, *in_the_distance(self._actor)}
        things = [thing for thing in pool if thing not in left_out and wanted(self._actor, thing)]
        if not things:
            return Miss(self.nothing(words=quote(span.text)), span.start, weight=2)
        return Match(things, NOUN, 1, True)

    def _held(self, span: Span, pool: Sequence[Entity], count: int, depth: int, every: bool) -> Match | Miss | None:
        """Reads "key from sack" and "Zul's hat"."""
        words, scope = span.words, self._context.scope
        cuts = [at for at in span.find(FROM) if 0 < at < len(words) - 1 and words[at:] not in _ON_ME]
        splits = [(span.before(at), span.after(at + 1 + (words[at + 1] == "of"))) for at in cuts[-1:]]
        holders: Match | Miss | None = None
        for at in (at for at, word in enumerate(words[:-1]) if word.endswith(("'s", "s'")) and not splits):
            owner = (*words[:at], words[at].removesuffix("'s").removesuffix("'"))
            if ranked := self._ranked(without_article(owner), scope):
                splits, holders = [(span.after(at + 1), span.before(at + 1))], Match([thing for _, thing in ranked])
        if not splits or not splits[0][1].words:
            return None
        inner, outer = splits[0]
        if outer.words[-1] in ("ground", "floor", "here"):
            holders = Match([self._actor.parent])
        holders = holders or self._one(outer, scope, 0, depth + 1, every=True)
        # The key on the troll's neck is the troll's.
        whole = whole_of(self._context, outer.words) if isinstance(holders, Miss) else None
        if whole is not None and self._ranked(without_article(inner.words), whole.contents):
            holders = Match([whole])
        if isinstance(holders, Miss):
            is_known = inner.words[0] in ALL or isinstance(self._list(inner, pool, depth + 1), Match)
            return holders if is_known else None
        inside = [thing for thing in pool if thing.parent in holders.values]
        if inner.words[0] in ALL:
            found = self._all(inner, inside, depth, from_holder=outer.words[-1] not in ("ground", "floor", "here"))
        else:
            listed = bool(inner.find(AND))
            found = self._list(inner, inside) if listed else self._one(inner, inside, count, depth + 1, every=every)
        if isinstance(found, Match):
            return found
        holder = holders.values[0]
        if is_opaque(holder) and holder[CONTAINER]:
            return Miss(self.shut(holder=holder), inner.start, weight=2)
        preposition = "on" if holder.section == "characters" or holder.has("supporter") else "in"
        if found.reason.name in (self.too_few.name, self.have_only.name) or (
            found.known and isinstance(self._one(inner, pool, depth=3), Miss)
        ):
            return found
        what = "such thing" if inner.words[0] in ALL else quote(inner.text)
        return Miss(
            self.not_there(words=what, preposition=preposition, holder=holder),
            inner.start,
            weight=0 + (not cuts or words[cuts[-1]] == "from"),
        )

    def _named(self, span: Span, pool: Sequence[Entity], count: int, every: bool) -> Match | Miss | None:
        """Things by name. A count of 0 asks for all that suit the verb, and `every` for all that fit the words."""
        ranked = self._ranked(span.words, pool) or (span.words[0] in ARTICLES and self._ranked(span.words[1:], pool))
        if not ranked:
            return None
        best = ranked[0][0]
        if every:
            things = [thing for rank, thing in ranked if rank[0] == best[0]]
        elif count == 1 and not best[4]:
            things = [thing for rank, thing in ranked if rank == best]
        else:
            # A bare plural means those that suit best: "put the rings in the box" leaves one on the floor alone.
            things = [thing for rank, thing in ranked if rank[:2] == best[:2] and (count != 1 or rank[3] == best[3])]
        # "Close the lid" means that of what was last named.
        lately = self._context.pronouns.get("it", ()) if best[0] == TRAIT and self._context.world[DETAILS] else ()
        things = [thing for thing in lately if thing in things and count == 1 and not (every or best[4])] or things
        # A coil of rope is likelier "the rope" than a chain, which only answers to that.
        if len(things) > 1 and count == 1 and not (every or best[4]) and self._context.world[DETAILS]:
            things = [thing for thing in things if span.words[-1] in lexicon(thing).name] or things
        if count > len(things):
            is_in_hand = all(thing.is_within(self._actor) for thing in things)
            reason = self.have_only(count=len(things)) if is_in_hand else self._too_few(len(things))
            return Miss(reason, span.start, weight=2)
        several = every or count == 0 or (count == 1 and best[4] and not self._is_counted(span))
        return Match(things if several else self._choose(things, count, span), best[2], best[3])

    def _is_counted(self, span: Span) -> bool:
        return span.start > 0 and span.line.words[span.start - 1] in ("1", "one")

    def _choose(self, things: Sequence[Entity], count: int, span: Span) -> list[Any]:
        if len(things) == count:
            return list(things)
        first = signature(things[0])
        if all(signature(thing) == first for thing in things) or (
            count > 1 and (len({thing.name for thing in things}) == 1 or not sets_of(count, things))
        ):
            return list(things[:count])

        def choices() -> list[Choice]:
            sets = sets_of(count, things)
            return list(map(Choice, self._slot.labels(self._context, [one[0] for one in sets]), sets))

        return [Doubt(choices, span.after(span.words[0] in ARTICLES and len(span.words) > 1).text)]

    def _ranked(self, words: tuple[str, ...], pool: Sequence[Entity]) -> list[tuple[Rank, Entity]]:
        is_crowded = len(pool) >= _WORTH_AN_INDEX and pool is self._slot.pool(self._context)
        roll = Roll.of(pool, self._context) if is_crowded else None
        return by_rank(self._context, words, pool, self._slot.likely, roll) if words else []

    def _too_few(self, count: int) -> Any:
        return self.too_few(are="is" if count == 1 else "are", count=count)

    def _miss(self, span: Span, pool: Sequence[Entity]) -> Miss:
        roll = Roll.of(self._slot.pool(self._context), self._context)
        at = next((at for at, word in enumerate(span.words) if not (word in ARTICLES or roll.answering(word))), None)
        bare = span.after(span.words[0] in _DETERMINERS and len(span.words) > 1)
        # If the trouble is in the first name, the words after that name are no part of it.
        cut = next((cut for cut in bare.find(_NAME_ENDS) if cut), None)
        cut = None if bare.words[0] in _NAME_ENDS else cut
        if at is not None and cut is not None and span.start + at < bare.start + cut:
            bare = bare.before(cut)
        elif cut is not None and not self._slot.what and self._ranked(bare.before(cut).words, pool):
            rest = bare.after(cut)
            return Miss(self.left_over(words=quote(bare.before(cut).text), rest=quote(rest.text)), rest.start, weight=0)
        if len(bare.words) > 1 and bare.words[-1] in PARTICLES and self._context.world[DETAILS]:
            bare = bare.before(len(bare.words) - 1)
        words = quote(bare.text)
        if self._slot.what:
            reason = self.unknown(what=self._slot.what, words=words)
        else:
            reason = self.unseen(words=words) if is_lit(self._actor) else self.too_dark(words=words)
        # In "pick her up", nothing called "up" is meant.
        if span.words[0] == "her" and PARTICLES.issuperset(bare.words):
            return Miss(reason, span.start, weight=0)
        # Where the first words name something, another reading that stops after them has got further.
        return Miss(
            reason,
            span.start + (at or 0),
            None if at is None else lambda: [*roll.words(), "everything"],
            int(not at),
            None if self._slot.what else bare,
        )
