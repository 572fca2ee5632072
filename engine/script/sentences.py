"""Parses the sentences of conditions and formulas, such as `cloak is not on hook and actor.level >= 5`."""

import re
from collections.abc import Callable
from typing import Any

from ..systems.story.deeds import DONE_TO, RECALLED
from ..systems.story.relations import TEST, TIES, is_related, reached
from ..systems.story.scopes import HIDDEN, inner
from ..world import Chance, Entity, Prose, Roles, reserved
from ..world.entity import PARENT
from ..world.fields import TAG, VARIABLE
from ..world.reading import Invalid
from ..world.words import key_of, quote
from .cursor import NUMBER, Verb
from .descriptions import CANDIDATE, Group, Quantity, as_list, each, every, none, some
from .names import Getter, Names, Term, constant
from .operators import COMPARISONS, includes, number, same
from .values import Values, combined
from .watching import ACTOR, ANYTHING, AT, SPATIAL, reads_of

Holds = Callable[[Any, Any, Roles], bool]
# Most sentences are just one of these, and need no reading.
_PLAIN_ROLES = ("actor", "self", "item", "target", "tool")


def parse(text: str, names: Names) -> tuple[Term, frozenset[str]]:
    """Its value, and what that depends on."""
    if text in _PLAIN_ROLES and text in names.roles and not names.is_declared(text) and (role := names.term(text)):
        return role, frozenset([ACTOR] * (text == "actor"))
    sentence = Sentence(text, names)
    term = sentence.either()
    sentence.finish()
    return term, frozenset(sentence.reads)


def _negated(term: Term, *, only_if: bool = True) -> Term:
    get = term.get
    return Term(lambda roles: not get(roles)) if only_if else term


class Sentence(Values):
    def either(self) -> Term:
        return self._joined("or", any, self.both)

    def both(self) -> Term:
        return self._joined("and", all, self.negation)

    def _joined(self, word: str, combine: Callable[[Any], bool], part: Callable[[], Term]) -> Term:
        terms = [part()]
        while self.take(word):
            terms.append(part())
        getters = [term.get for term in terms]
        # As a condition, `x or 'none'` would always hold, so it is a value with a default.
        is_a_default = self.word(self.at - 2) == word == "or" and re.match(r"['\d]", self.word(self.at - 1))
        if is_a_default and len(terms) > 1:
            return Term(lambda roles: next(filter(None, (get(roles) for get in getters[:-1])), getters[-1](roles)))
        return terms[0] if len(terms) == 1 else Term(lambda roles: combine(get(roles) for get in getters))

    def negation(self) -> Term:
        if self.take("not"):
            return _negated(self.negation())
        if self.take("chance"):
            self.needs_dice()
            odds = self.sum().get
            self.take("%")
            return Term(lambda roles: Chance(roles["self"]).percent(number(odds(roles))))
        if (many := self.quantified()) is not None:
            return self._of_many(*many)
        left = self.sum()
        return self.clause(left) or left

    def _of_many(self, quantity: Quantity, group: Group) -> Term:
        """With nothing said of them, `every rat` is the list and `any rat` asks whether there is one."""
        said = self.clause(CANDIDATE._replace(is_entity=bool(group.noun)), plural=True)
        if said is None and quantity is every:
            return Term(group.members)
        test = said.get if said else lambda _: True

        def holds(roles: Roles) -> bool:
            found = group.members(roles)
            return quantity(sum(map(bool, each(test, found, roles))), len(found))

        return Term(holds)

    def clause(self, left: Term, *, plural: bool = False) -> Term | None:
        """What is said of a subject."""
        if (compare := COMPARISONS.get(self.next)) is not None:
            self.at += 1
            return self._comparison(left, compare)
        if self.take("is", "are"):
            denied = self.take("not")
            return _negated(self._relation(left) or self._predicate(left), only_if=denied)
        if (passive := self._passive(left)) is not None:
            return passive
        start, helped = self.at, self._takes_a_helper()
        denied = self.take("not")
        if (term := self._relation(left, plural=plural or helped)) is not None:
            return _negated(term, only_if=denied)
        self.at = start
        return None

    def _passive(self, left: Term) -> Term | None:
        """As in `chest has not been opened`: by anyone."""
        denied = self.word(self.at + 1) == "not"
        if self.next not in ("has", "have") or self.word(self.at + 1 + denied) != "been":
            return None
        self.at += 2 + denied
        word, found = self.next, self.verb(needs_object=False)
        if found is None or not found[0].event:
            raise Invalid(f'{quote(word)} names no event, as "opened" does in "chest has been opened".')
        holds, root, subject = found[1], self.names.world.root, left.get
        return _negated(Term(lambda roles: holds(root, subject(roles), roles)), only_if=denied)

    def _comparison(self, left: Term, compare: Callable[[Any, Any], Any]) -> Term:
        start, first = self.at, left.get
        second, word = self.sum(words_allowed=not left.is_entity).get, self.between(start, self.at)
        is_later = word not in reserved.VALUES and self.names.world.vocabulary.knows(word)
        if not is_later or word in self.names.roles or self.names.is_taken(word):
            return combined(compare, first, second)
        # Beside a word, this is a word too, whatever sense the engine has since given it.
        return Term(lambda roles: compare(one := first(roles), word if isinstance(one, str) else second(roles)))

    def verb(self, *, plural: bool = False, needs_object: bool = True) -> tuple[Verb, Holds] | None:
        at = self.at + (is_indirect := self.next == "indirectly")
        verb = self.verb_at(at, plural=plural)
        # In "lamp is on", the last word is a tag.
        if verb is None or (needs_object and self.word(at + verb.length) in ("", "and", "or", ")")):
            return None
        relation, names = verb.relation, self.names
        if not isinstance(relation, Entity) and (is_indirect or (not verb.event and self.begins_own_name())):
            return None
        self.at = at + verb.length
        if isinstance(relation, Entity):
            self.reads.append(TIES.key if relation[TEST] is None else ANYTHING)
        elif verb.event:
            self.keep_count(verb.event)
            self.reads.append(DONE_TO.key)
            names.world.root.definition.memo.setdefault(RECALLED, {})[verb.name] = verb.event
        elif verb.name not in SPATIAL:
            self.reads += reads_of(verb.name, names)

        def holds(subject: Any, other: Any, roles: Roles) -> bool:
            if type(other) is tuple:
                return (
                    includes(other, subject) if verb.name == "in" else any(holds(subject, one, roles) for one in other)
                )
            if verb.name == "contains" and isinstance(subject, Prose):
                subject = str(subject.source)
            if (type(subject), verb.name) in ((tuple, "has"), (tuple, "contains"), (str, "contains")):
                return other is not None and includes(subject, other)
            subject, other = names.entity(subject, roles), key_of(other) if isinstance(other, str) else other
            if not (isinstance(subject, Entity) and isinstance(other, Entity | str)):
                return False
            if not isinstance(relation, Entity):
                return relation.holds(subject, other)
            if is_indirect:
                return any(one.is_a(other) for one in reached(subject, relation, roles))
            return is_related(subject, relation, other, roles)

        return verb, holds

    def _relation(self, left: Term, *, plural: bool = False) -> Term | None:
        if (found := self.verb(plural=plural)) is None:
            return None
        (verb, holds), subject, before = found, left.get, len(self.reads)
        if verb.name == "has" and (amount := self._amount_of(left)) is not None:
            return amount
        start, denied = self.at, self.take("no")
        if self.known_end() or self.is_at_a_quote or self.next == "(":
            many = None if self.next != "nothing" else self.attempt(self._nothing)
        else:
            self.at = start
            denied, many = False, self.quantified() or self.attempt(self._any_such)
        if many is not None:
            term = self._to_many(subject, verb, holds, *many)
        else:
            other = self._operand(is_own=isinstance(verb.relation, Entity) and verb.relation[TEST] is not None).get
            term = Term(lambda roles: holds(subject(roles), other(roles), roles))
        if verb.name in SPATIAL and not left.named and not any(one[:1] == AT for one in self.reads[before:]):
            self.reads.append(PARENT)
        return _negated(term, only_if=denied)

    def _nothing(self) -> tuple[Quantity, Group]:
        self.at += 1
        return none, self._of_sort("thing")

    def _any_such(self) -> tuple[Quantity, Group] | None:
        """As in `actor has a burning torch`. A plain name is left to `_operand`."""
        start = self.at
        is_any = self.take("a", "an") or not self.take("the")
        end = self.known_end()
        # In `actor holds a card in hand`, nothing else could follow the name.
        is_narrowed = end and is_any and not self._depth and self.word(end) in ("in", "on", "near", "that", "where")
        if (end and not is_narrowed) or self.attempt(self.selection) is not None:
            return None
        self.at = start
        return some, self.group()

    def _amount_of(self, left: Term) -> Term | None:
        """As in `actor has 5 gold`."""
        start, names, name = self.at, self.names, self.word(self.at + 1)
        is_a_value = names.is_attribute(name) and not self._noun(name) and self.ends_name(start + 2)
        if not (is_a_value and NUMBER.fullmatch(self.next)):
            return None
        self.at += 2
        return combined(COMPARISONS[">="], self.part_of(left, name).get, constant(float(self.word(start))).get)

    def _to_many(self, subject: Getter, verb: Verb, holds: Holds, quantity: Quantity, group: Group) -> Term:
        is_carried = verb.name == "has" and not isinstance(verb.relation, Entity) and group.fits and not group.best

        def test(roles: Roles) -> bool:
            one = subject(roles)
            if is_carried and isinstance(one, Entity):
                total = len(group.members(roles)) if quantity is every else 0
                return quantity(len(group.members(roles, one.descendants())), total)
            found = group.members(roles)
            scope = inner(roles, len(found))
            return quantity(sum(holds(one, other, scope) for other in found), len(found))

        return Term(test)

    def _operand(self, *, is_own: bool) -> Term:
        """The right side of a relation, where a name stands for anything of that sort."""
        start, names, is_quoted = self.at, self.names, self.is_at_a_quote
        name = "" if self.next == "(" else self.name()
        if is_quoted or (name in names.reader.tags and name not in names.roles and names.definition(name) is None):
            self.reads += (AT + name, TAG + name)
            return constant(name)
        self.at = start
        right = self.atom()
        if (like := right.named) is None or (is_own and like.definition.section != "kinds"):
            return right
        return constant(like.definition.key if like.section == "things" or like.definition.section == "kinds" else like)

    def reversed_clause(self) -> Term:
        """As in `things that Bo admires`."""
        many = self.quantified()
        quantity, subjects = (many[0], many[1].members) if many else (some, self.atom().get)
        helped = self.take("is", "are") or self._takes_a_helper()
        denied, found = self.take("not"), self.verb(plural=helped or bool(many), needs_object=False)
        if found is None:
            raise Invalid(f'A verb is missing after "that" in {quote(self.text)}.')
        self.reads.append(PARENT)

        def holds(roles: Roles) -> bool:
            each_one = as_list(subjects(roles))
            scope = inner(roles, len(each_one))
            return quantity(sum(found[1](one, roles[HIDDEN], scope) for one in each_one), len(each_one))

        return _negated(Term(holds), only_if=denied)

    def _takes_a_helper(self) -> bool:
        """As in `does not see` and `has visited`."""
        verb = self.verb_at(self.at + 1 + (self.word(self.at + 1) == "not"))
        is_past = verb is not None and verb.name not in SPATIAL and not verb.name.split()[0].endswith("s")
        if self.next in ("has", "have") and is_past:
            self.at += 1
            is_a_name = self.known_end(self._is_sort, soft=False) is not None
            self.at -= is_a_name
            return not is_a_name
        return self.take("does", "do")

    def _predicate(self, left: Term) -> Term:
        names, start, is_quoted = self.names, self.at, self.is_at_a_quote
        if left.is_entity and not self.known_end() and (chosen := self.attempt(self.selection)) is not None:
            return combined(same, left.get, chosen.get)
        name = "" if NUMBER.fullmatch(self.next) or self.next == "(" else self.name(soft=left.is_entity)
        is_value = name in ("", "true", "false", "nothing") or name in names.roles or names.is_variable(name)
        if not is_quoted and (is_value or self.next == "."):
            self.at = start
            return self._same_or_flagged(left, name)
        if not is_quoted and left.is_entity and (fits := self.everyday(name)) is not None:
            return Term(lambda roles: isinstance(one := left.get(roles), Entity) and fits(one))
        is_attribute = name in names.reader.tags if names.is_own(name) else names.is_attribute(name)
        is_attribute |= names.is_declared(name)
        if left.is_entity and not is_attribute and names.definition(name) is None:
            raise names.unknown(name)
        if self.reads[-1:] == [PARENT] and self.word(start - 2) == "place" and names.definition(name) is not None:
            self.reads[-1] = AT + name
        if is_attribute:
            self._note(name)
        part = names.part(name)

        def holds(roles: Roles) -> bool:
            subject = left.get(roles)
            if not is_attribute or subject is None or not (isinstance(subject, Entity) or name == "empty"):
                return subject is not None and same(subject, name)
            if not isinstance(subject, Entity):
                return not subject or same(subject, name)
            return bool(part(subject, roles)) or subject.matches(name)

        return Term(holds)

    def _same_or_flagged(self, left: Term, name: str) -> Term:
        """`mood is goal` compares. `lever is pulled`, of a variable that the lever has as true or false, asks it."""
        first, second, key = left.get, self.sum().get, VARIABLE + name

        def holds(roles: Roles) -> bool:
            subject = first(roles)
            flag = subject.get(key) if isinstance(subject, Entity) else None
            return flag if isinstance(flag, bool) else same(subject, second(roles))

        return Term(holds)
