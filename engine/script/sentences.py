"""Parses the sentences of conditions and formulas, such as `cloak is not on hook and actor.level >= 5`."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from ..world import Chance, Entity, Roles, reserved
from ..world.reading import Invalid
from ..world.words import key_of, quote
from .names import ANY_ROLE, CHANCE, Getter, Names, Term, constant
from .operators import COMPARISONS, PRODUCTS, SUMS, number, same

_TOKEN = re.compile(r"(?<!\w)'[^']*'(?!\w)|\d{1,18}\.\d{1,18}|\w[\w'’]*(?:-[^\W\d]+)*|[<>!=]=|\S")
_FOREIGN = re.compile(r"&&|\|\||\b(?:does|do|is|has)n['’]t\b|\bdoes not\b")
_NUMBER = re.compile(r"\d{1,18}(\.\d+)?")
_JOINERS = frozenset(("and", "or", "is", "are", "not", "(", ")", ".", "%", *COMPARISONS, *SUMS, *PRODUCTS))
_ARTICLES = ("the", "a", "an")
_LONGEST_NAME, _LONGEST_SENTENCE, _DEEPEST = 10, 200, 32


def parse(text: str, names: Names) -> Term:
    if (slip := _FOREIGN.search(text)) is not None:
        raise Invalid(f'{quote(slip[0])} is not used here. Write "and", "or", "not", "is not" or "has no".')
    sentence = _Sentence(text, names)
    term = sentence.either()
    if sentence.next:
        raise Invalid(f"{quote(sentence.next)} was not expected in {quote(text)}.")
    return term


def _combined(combine: Callable[[Any, Any], Any], left: Getter, right: Getter) -> Term:
    return Term(lambda roles: combine(left(roles), right(roles)))


def _negated(get: Getter) -> Term:
    return Term(lambda roles: not get(roles))


class _Sentence:
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.names, self.tokens, self.at, self.depth = text, names, list(_TOKEN.finditer(text)), 0, 0
        self.relations = names.world.vocabulary.relations
        if len(self.tokens) > _LONGEST_SENTENCE:
            raise Invalid(f"This is longer than {_LONGEST_SENTENCE} words: split it into a list.")

    @property
    def next(self) -> str:
        return self.tokens[self.at][0].lower() if self.at < len(self.tokens) else ""

    def take(self, *words: str) -> bool:
        found = self.next in words
        self.at += found
        return found

    def either(self) -> Term:
        return self._joined("or", any, self.both)

    def both(self) -> Term:
        return self._joined("and", all, self.negation)

    def _joined(self, word: str, combine: Callable[[Any], bool], part: Callable[[], Term]) -> Term:
        terms = [part()]
        while self.take(word):
            terms.append(part())
        getters = [term.get for term in terms]
        return terms[0] if len(terms) == 1 else Term(lambda roles: combine(get(roles) for get in getters))

    def negation(self) -> Term:
        if self.take("not"):
            return _negated(self.negation().get)
        if self.take("chance"):
            self._needs_dice()
            odds = self.sum().get
            self.take("%")
            return Term(lambda roles: Chance(roles["self"]).percent(number(odds(roles))))
        return self.comparison()

    def comparison(self) -> Term:
        left = self.sum()
        if (compare := COMPARISONS.get(self.next)) is not None:
            self.at += 1
            return _combined(compare, left.get, self.sum(words_allowed=not left.is_entity).get)
        if self.take("is", "are"):
            denied = self.take("not")
            term = self._relation(left) or self._predicate(left)
            return _negated(term.get) if denied else term
        return self._relation(left) or left

    def _relation(self, left: Term) -> Term | None:
        relation = self.relations.get(self.next)
        # In "lamp is on", the last word is a tag.
        if relation is None or self.at + 1 == len(self.tokens) or self.tokens[self.at + 1][0] in ("and", "or", ")"):
            return None
        if self.next not in reserved.VALUES and self._begins_own_name():
            return None
        self.at += 1
        denied, start = self.take("no"), self.at
        name, right = self._name(), None
        if name in self.names.reader.tags and name not in self.names.roles and self.names.definition(name) is None:
            right = constant(name)
        else:
            self.at = start
            right = self.atom()
        if (like := right.named) is not None:
            right = constant(like.definition.key if like.section == "things" else like)

        def holds(subject: Any, other: Any) -> bool:
            other = key_of(other) if isinstance(other, str) else other
            return isinstance(subject, Entity) and isinstance(other, Entity | str) and relation.holds(subject, other)

        term = _combined(holds, left.get, right.get)
        return _negated(term.get) if denied else term

    def _begins_own_name(self) -> bool:
        ends = range(self.at + 1, min(len(self.tokens), self.at + _LONGEST_NAME) + 1)
        return any(self._ends_name(end) and self.names.is_own(self._between(self.at, end)) for end in ends)

    def _predicate(self, left: Term) -> Term:
        names, start = self.names, self.at
        name = "" if _NUMBER.fullmatch(self.next) else self._name()
        is_value = name in ("", "true", "false", "nothing") or name in names.roles or names.is_variable(name)
        if is_value or self.next == ".":
            self.at = start
            return _combined(same, left.get, self.sum().get)
        is_attribute = name in names.reader.tags if names.is_own(name) else names.is_attribute(name)
        if left.is_entity and not is_attribute and names.definition(name) is None:
            raise names.unknown(name)

        def holds(roles: Roles) -> bool:
            subject = left.get(roles)
            if subject is None or not is_attribute or not isinstance(subject, Entity):
                return subject is not None and same(subject, name)
            return bool(names.attribute(subject, name)) or subject.matches(name)

        return Term(holds)

    def sum(self, *, words_allowed: bool = False) -> Term:
        return self._chain(SUMS, lambda: self._chain(PRODUCTS, lambda: self.atom(words_allowed=words_allowed)))

    def _chain(self, operators: Mapping[str, Callable[[Any, Any], Any]], part: Callable[[], Term]) -> Term:
        term = part()
        while (combine := operators.get(self.next)) is not None:
            self.at += 1
            term = _combined(combine, term.get, part().get)
        return term

    def atom(self, *, words_allowed: bool = False) -> Term:
        if self.take("("):
            self.depth += 1
            if self.depth > _DEEPEST:
                raise Invalid(f"Brackets nest more than {_DEEPEST} deep.")
            term = self.either()
            if not self.take(")"):
                raise Invalid(f"A bracket is not closed in {quote(self.text)}.")
            self.depth -= 1
            return term
        if self.take("-"):
            return _combined(SUMS["-"], constant(0).get, self.atom().get)
        start, name = self.at, self._name()
        if name == "roll" and self.next and self.next not in _JOINERS - {"("}:
            self._needs_dice()
            sides = self.atom().get
            return Term(lambda roles: Chance(roles["self"]).between(1, max(1, int(number(sides(roles))))))
        if _NUMBER.fullmatch(name):
            return constant(float(name) if "." in name else int(name))
        found = self.names.term(name)
        if found is None and ANY_ROLE in self.names.roles:
            found = Term(lambda roles: roles.get(name))
        if found is None and not (words_allowed or self.tokens[start][0][0] == "'"):
            raise self.names.unknown(name)
        term = found or constant(name)
        while self.take("."):
            term = self._attribute(term)
        return term

    def _attribute(self, holder: Term) -> Term:
        names, name = self.names, self._name()
        if holder.is_entity and not names.is_attribute(name):
            raise names.unknown(name)
        return Term(lambda roles: names.attribute(holder.get(roles), name), name in ("place", "parent", "guild"))

    def _name(self) -> str:
        """The longest run of words that names something, so a name may hold "in" or "and"; else the next words."""
        if not self.next or self.next in _JOINERS:
            raise Invalid(
                f"A name or number is missing {f'before {quote(self.next)} ' * bool(self.next)}in {quote(self.text)}."
            )
        start = self.at
        if self.next[0] == "'" and len(self.next) > 1:
            self.at += 1
            return key_of(self.tokens[start][0][1:-1])
        for end in range(min(len(self.tokens), start + _LONGEST_NAME), start, -1):
            if self.names.term(name := self._between(start, end)) is not None and self._ends_name(end):
                self.at = end
                return name
        if self.next in _ARTICLES and not self._ends_name(start + 1):
            self.at += 1
            return self._name()
        self.at += 1
        while not self._ends_name(self.at) and self._between(start, self.at) != "roll":
            self.at += 1
        return self._between(start, self.at)

    def _ends_name(self, at: int) -> bool:
        return at == len(self.tokens) or (word := self.tokens[at][0].lower()) in _JOINERS or word in self.relations

    def _between(self, start: int, end: int) -> str:
        return key_of(self.text[self.tokens[start].start() : self.tokens[end - 1].end()])

    def _needs_dice(self) -> None:
        if CHANCE not in self.names.roles:
            raise Invalid('Chance cannot decide a refusal or a wording: roll it in "instead" or "after".')
