"""The step `now`, which makes a sentence true: `Bo admires Ann`, `every lamp is not burning`, `key is in chest`."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from ..bus import Event
from ..systems.story.relations import RELATIONS, TEST, partners
from ..world import Entity, Roles, Tag
from ..world.reading import Invalid
from ..world.shapes import Text
from ..world.words import key_of, quote
from .descriptions import as_list
from .names import Getter, Names
from .sentences import Sentence

_ENDS_IN_A_TAG = re.compile(r".*\b(?:is|are) (?:not |no longer )?([^\W\d][\w-]*)")
Change = Callable[[Entity, Roles], Iterator[Event]]


class Statement:
    def __init__(self, raw: Any, names: Names) -> None:
        self._names, text = names, Text().read(raw, names.reader)
        # A tag must be known before any condition is read.
        if (found := _ENDS_IN_A_TAG.fullmatch(key_of(text))) and not self._is_known(found[1]):
            names.reader.note_tag(found[1])
        names.reader.last(lambda: self._compile(Sentence(text, names)))

    def _is_known(self, name: str) -> bool:
        names = self._names
        is_a_tag = isinstance(names.world.vocabulary.keys("kinds").get(name), Tag)
        return is_a_tag or names.world.vocabulary.knows(name) or name in names.roles or names.is_taken(name)

    def _compile(self, sentence: Sentence) -> None:
        self._subjects = self._many(sentence)
        helper = sentence.take("is", "are", "does", "do")
        denied = sentence.take("not") or (sentence.take("no") and sentence.take("longer"))
        found = sentence.verb(plural=True)
        if found is None and not helper:
            raise Invalid(
                f'"now" needs a sentence such as "door is open" or "Bo admires Ann", not {quote(sentence.text)}.'
            )
        if found is None:
            self._change = self._tagging(sentence.name(), denied)
        elif isinstance(relation := found[0].relation, Entity):
            self._change = self._relating(relation, sentence, denied)
        elif found[0].name in ("in", "on", "has") and not denied:
            self._change = self._moving(self._many(sentence), inwards=found[0].name != "has")
        else:
            raise Invalid(
                f'"now" cannot bring that about. It takes a tag, "in", "on", "has" or one of the "{RELATIONS.name}".'
            )
        sentence.finish()

    def _many(self, sentence: Sentence) -> Callable[[Roles], list[Entity]]:
        names, word = self._names, sentence.next
        is_all = word in ("everything", "everyone", "everybody") and not sentence.known_end()
        many = sentence.quantified() if is_all else None
        get: Getter = many[1].members if many else sentence.atom().get
        return lambda roles: [
            one for value in as_list(get(roles)) if isinstance(one := names.entity(value, roles), Entity)
        ]

    def _tagging(self, tag: str, denied: bool) -> Change:
        names = self._names
        if names.is_variable(tag) and isinstance(names.reader.variables[tag][0], bool):
            return lambda one, _: iter((self._kind("set")(one, tag, not denied, True),))
        if tag not in names.reader.tags and not isinstance(names.world.vocabulary.keys("kinds").get(tag), Tag):
            raise Invalid(f'{quote(tag)} is not a tag, so "now" cannot make it so.')
        return lambda one, _: iter((self._kind("untag" if denied else "tag")(one, tag),))

    def _moving(self, others: Callable[[Roles], list[Entity]], *, inwards: bool) -> Change:
        move = self._kind("move")
        return lambda one, roles: (move(one, other) if inwards else move(other, one) for other in others(roles))

    def _relating(self, relation: Entity, sentence: Sentence, denied: bool) -> Change:
        if relation[TEST] is not None:
            raise Invalid(f'{quote(relation.name)} is worked out by its "if", and cannot be changed.')
        if sentence.take("nothing", "nobody"):
            return lambda one, _: (self._kind("unrelate")(one, relation, other) for other in partners(one, relation))
        others, kind = self._many(sentence), self._kind("unrelate" if denied else "relate")
        return lambda one, roles: (kind(one, relation, other) for other in others(roles) if other is not one)

    def _kind(self, name: str) -> type[Any]:
        vocabulary = self._names.world.vocabulary
        return vocabulary.displaced_events.get(name) or vocabulary.events[name]

    def events(self, roles: Roles) -> Iterator[Event]:
        for subject in self._subjects(roles):
            yield from self._change(subject, roles)
