"""The slot for things and people, and the labels that tell them apart."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ..world import WORN, Character, Entity
from .context import Context
from .lexicon import label_of, lexicon
from .nouns import AND, EXCEPT, ORDINALS, Nouns, signature
from .slots import Choice, Match, Miss, Slot
from .tokens import Line, Span

# 0 or False for a thing that does not suit the verb; otherwise, higher for one that suits it better.
Likelihood = Callable[[Character, Any], int]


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
        return Nouns(self, context).read(span, self.pool(context))

    def choices(self, context: Context) -> list[Choice]:
        return context.remembered(self, lambda: self._choices(context))

    def _choices(self, context: Context) -> list[Choice]:
        rated = [(self.likely(context.actor, thing), thing) for thing in self.pool(context)]
        namesakes: dict[tuple[str, ...], list[Entity]] = {}
        for _, thing in sorted((pair for pair in rated if pair[0]), key=lambda pair: -pair[0]):
            namesakes.setdefault(lexicon(thing).name, []).append(thing)
        choices = []
        for name, group in namesakes.items():
            if name and len(group) == 1:
                choices.append(Choice(label_of(group[0]), group[0]))
            elif name:
                distinct = list({signature(thing): thing for thing in reversed(group)}.values())
                distinct.sort(key=group.index)
                choices += map(Choice, self._told_apart(context, distinct, group), distinct)
        return choices

    def labels(self, context: Context, things: Sequence[Entity]) -> list[str]:
        """For each thing, words that this slot reads as that thing and no other."""
        names = {lexicon(thing).name for thing in things}
        return self._told_apart(context, things, [one for one in self.pool(context) if lexicon(one).name in names])

    def _told_apart(self, context: Context, things: Sequence[Entity], rivals: Sequence[Entity]) -> list[str]:
        nouns, labels = Nouns(self, context, asks=False), []
        for thing in things:
            namesakes = [one for one in rivals if lexicon(one).name == lexicon(thing).name]
            for label in _descriptions(context, thing, namesakes, lambda one: self.likely(context.actor, one)):
                found = nouns.read(Line(label).span(), namesakes)
                meant = found.values[0] if isinstance(found, Match) else None
                if isinstance(meant, Entity) and (meant is thing or signature(meant) == signature(thing)):
                    break
            labels.append(label)
        return labels

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        found = super().complete(context, span, ended)
        words = span.words if ended else span.words[:-1]
        typed = "" if ended or not span.words else span.words[-1]
        if not self.many:
            return found
        if not words and "all".startswith(typed) and len(self.choices(context)) > 1 and self._reads(context, "all"):
            found.append((span.start, "all"))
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


def _descriptions(
    context: Context, thing: Entity, namesakes: Sequence[Entity], likely: Callable[[Entity], int]
) -> Iterator[str]:
    """Ways to speak of one thing among others of its name, the plainest first. The last always works."""
    name, others = label_of(thing), [one for one in namesakes if one is not thing]
    yield name
    if len(namesakes) <= len(ORDINALS):
        shared = frozenset.intersection(*(one.tags for one in namesakes))
        traits = [*(["worn"] * (thing[WORN] is not None)), *sorted(thing.tags - shared)]
        yield from (f"{trait} {name}" for trait in traits if trait.isalpha())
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
