"""The slot for things and people, and the labels that tell them apart."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ..world import WORN, Character, Entity
from ..world.traits import DISPLAYS
from .context import Context
from .lexicon import NAME, PRONOUNS, label_of, lexicon
from .likeness import signature
from .name_index import Roll
from .nouns import AND, EXCEPT, Nouns
from .slots import ORDINALS, Choice, Match, Miss, Slot
from .tokens import ARTICLES, Line, Span, without_article

# 0 or False for a thing that does not suit the verb; otherwise, higher for one that suits it better.
Likelihood = Callable[[Character, Any], int]
_FEW = 30


def _anything(actor: Character, thing: Entity) -> int:
    return thing is not actor


class Things(Slot):
    """Something that the actor perceives, or with `among`, one of those (then `what` says what they are).

    `likely` ranks things for choosing, offering and completing. It is no check: an unlikely thing can still be named,
    and a listener says why not. With `many`, several may be named; "all" means those that `swept` accepts.
    """

    def __init__(
        self,
        likely: Likelihood = _anything,
        *,
        many: bool = False,
        swept: Likelihood | None = None,
        among: Callable[[Character], Iterable[Entity]] | None = None,
        what: str = "",
    ) -> None:
        self.likely, self.many, self.swept, self._among, self.what = likely, many, swept or likely, among, what

    def pool(self, context: Context) -> Sequence[Entity]:
        among = self._among
        return (
            context.scope if among is None else context.remembered((self, "pool"), lambda: list(among(context.actor)))
        )

    def match(self, context: Context, span: Span) -> Match | Miss:
        pool, words = self.pool(context), span.words
        # Nearly always the words are the whole name of one thing that suits, and nothing could outrank that.
        if len(pool) < _FEW and words[0] not in PRONOUNS:
            named = [thing for thing in pool if lexicon(thing).name == words]
            if len(named) == 1 and (likelihood := self.likely(context.actor, named[0])):
                return Match(named, NAME, int(likelihood))
        return Nouns(self, context).read(span, pool)

    def choices(self, context: Context) -> list[Choice]:
        return context.remembered(self, lambda: self._choices(context, self.pool(context)))

    def _offers(self, context: Context, span: Span) -> list[str]:
        pool, phrase = self.pool(context), " ".join(without_article(span.words))
        if not phrase or span.words[-1] in ARTICLES:
            return super()._offers(context, span)
        labelled = context.remembered((id(pool), phrase), lambda: Roll.of(pool, context).labelled(phrase))
        return [label for label, _ in self._choices(context, labelled)]

    def _choices(self, context: Context, things: Sequence[Entity]) -> list[Choice]:
        actor, likely, roll = context.actor, self.likely, Roll.of(self.pool(context), context)
        rated = {thing: rating for thing in things if (rating := likely(actor, thing))}
        ranked = sorted(rated, key=rated.__getitem__, reverse=True)
        if not roll.shared_names:
            return [Choice(known.label, thing) for thing in ranked if (known := roll.lexicons[thing]).name]
        choices = []
        for name, group in _by_name(ranked).items():
            if name and len(group) == 1:
                choices.append(Choice(label_of(group[0]), group[0]))
            elif name:
                distinct: dict[Any, Entity] = {}
                for thing in group:
                    distinct.setdefault(signature(thing), thing)
                choices += (Choice(self._told_apart(context, thing, group), thing) for thing in distinct.values())
        return choices

    def labels(self, context: Context, things: Sequence[Entity]) -> list[str]:
        """For each thing, words that this slot reads as that thing and no other."""
        namesakes = _by_name(self.pool(context))
        return [self._told_apart(context, thing, namesakes[lexicon(thing).name]) for thing in things]

    def _told_apart(self, context: Context, thing: Entity, namesakes: Sequence[Entity]) -> str:
        for label in _descriptions(context, thing, namesakes, lambda one: self.likely(context.actor, one)):
            found = Nouns(self, context).read(Line(label).span(), namesakes)
            meant = found.values[0] if isinstance(found, Match) else None
            if isinstance(meant, Entity) and (meant is thing or signature(meant) == signature(thing)):
                break
        return label

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        found = super().complete(context, span, ended)
        words = span.words if ended else span.words[:-1]
        typed = "" if ended or not span.words else span.words[-1]
        if not self.many:
            return found
        if not words and "all".startswith(typed) and len(self.choices(context)) > 1:
            swept = (thing for thing in self.pool(context) if self.swept(context.actor, thing))
            found += [(span.start, "all")] * any(thing is not context.actor for thing in swept)
        if words == ("all",):
            found += [(span.start + 1, word) for word in ("except", "from") if word.startswith(typed)]
        cuts = span.before(len(words)).find(AND | EXCEPT | {"from"})
        if not cuts or not cuts[-1] or isinstance(self.match(context, span.before(cuts[-1])), Miss):
            return found
        rest = span.after(cuts[-1] + 1)
        if words[cuts[-1]] != "from":
            more = super().complete(context, rest, ended)
        else:
            holders = {choice.value.parent for choice in self.choices(context)}
            more = Things(lambda actor, thing: thing in holders and thing is not actor).complete(context, rest, ended)
        before = span.before(cuts[-1] + 1).text
        return found + [
            (at, label) for at, label in more if len(more) > 50 or self._reads(context, f"{before} {label}")
        ]

    def _reads(self, context: Context, text: str) -> bool:
        return isinstance(self.match(context, Line(text).span()), Match)


def _by_name(things: Iterable[Entity]) -> dict[tuple[str, ...], list[Entity]]:
    namesakes: dict[tuple[str, ...], list[Entity]] = {}
    for thing in things:
        namesakes.setdefault(lexicon(thing).name, []).append(thing)
    return namesakes


def _descriptions(
    context: Context, thing: Entity, namesakes: Sequence[Entity], likely: Callable[[Entity], int]
) -> Iterator[str]:
    """Ways to speak of one thing among others of its name, the plainest first. The last always works."""
    name, others = label_of(thing), [one for one in namesakes if one is not thing]
    yield name
    if len(namesakes) <= len(ORDINALS):
        shared = frozenset.intersection(*(one.tags for one in namesakes))
        traits = [*(["worn"] * (thing[WORN] is not None)), *sorted(thing.tags - shared)]
        yield from (f"{trait} {name}" for trait in traits if trait.isalpha() and trait != DISPLAYS.name)
        if thing.is_within(context.actor):
            yield f"my {name}"
        holder = thing.parent
        if holder is not None and any(one.parent is not holder for one in others):
            on = holder.section == "characters" or holder.has("supporter")
            yield (
                f"{name} on the ground"
                if holder is context.actor.parent
                else f"{name} {'on' if on else 'in'} {label_of(holder)}"
            )
    place = sorted(namesakes, key=lambda one: -likely(one)).index(thing) + 1
    yield f"{ORDINALS[place - 1] if place <= len(ORDINALS) else _numbered(place)} {name}"


def _numbered(place: int) -> str:
    return f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"
