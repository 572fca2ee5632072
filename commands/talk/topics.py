"""The slot for a subject of conversation, which depends on who is spoken to."""

from collections.abc import Callable, Iterable

from ...engine.parsing import Choice, Context, FreeText, Things
from ...engine.parsing.lexicon import lexicon
from ...engine.parsing.slots import begins
from ...engine.parsing.tokens import ARTICLES, Span, words_of
from ...engine.world import Character, Entity
from ...engine.world.traits import ALIASES
from ...engine.world.words import nearest
from ...events.combat.health import is_alive
from ...events.talk.address import NEWS, can_talk, open_topics, subjects, title_of
from ...events.talk.facts import knowledge

_SMALL_WORDS = ARTICLES | {"his", "her", "their", "your", "my", "of", "to", "for", "about", "any"}


def speaker(actor: Character, thing: Entity) -> int:
    return thing is not actor and is_alive(thing) and can_talk(thing)


PERSON = Things(speaker)


def addressed(context: Context, span: Span, likely: Callable[[Character, Entity], int]) -> list[Character]:
    """Of those who are likely, the ones named earlier in the line; or else all of them."""
    people = [one for one in context.scope if isinstance(one, Character) and likely(context.actor, one)]
    before = set(span.line.words[: span.start]) - _SMALL_WORDS
    return [one for one in people if not before.isdisjoint(lexicon(one).words)] or people


class Subject(FreeText):
    def __init__(self) -> None:
        super().__init__("subject")

    def choices(self, context: Context) -> list[Choice]:
        return _choices(context, [one for one in context.scope if speaker(context.actor, one)])

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        labels = (label for label, _ in _choices(context, addressed(context, span, speaker)))
        return [(span.start, label) for label in labels if begins(label, span.words, ended) is not None]


def _choices(context: Context, people: Iterable[Entity]) -> list[Choice]:
    titles = dict.fromkeys(title for one in people for title in subjects(one, context.actor))
    return [Choice(title, title) for title in titles]


def _stems(text: str) -> set[str]:
    return {word.removesuffix("'s").removesuffix("s") for word in words_of(text) if word not in _SMALL_WORDS}


def closest(text: str, names: dict[str, list[str]]) -> str | None:
    """The title that loose words stand for, given all the names of each: the one that shares most, or a near slip."""
    typed = _stems(text)
    scores = {
        title: max((stems == typed, len(stems & typed), -len(stems)) for stems in map(_stems, each))
        for title, each in names.items()
    }
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best][1] else nearest(text, names) if len(text) > 4 else None


def facts_of(character: Entity) -> dict[str, list[str]]:
    return {one.fact.name: [one.fact.name, *one.fact[ALIASES]] for one in knowledge(character)}


def subject_meant(text: str, person: Entity, asker: Entity) -> str:
    topics = {title_of(key): key.split("|") for key in open_topics(person, asker)}
    stock = {NEWS: [NEWS, "rumours", "rumors", "gossip"]}
    return closest(text, {**topics, **{k: v for k, v in (facts_of(person) | stock).items() if k not in topics}}) or text
