"""The values in a sentence: names, numbers, what follows a dot, and arithmetic."""

from collections.abc import Callable, Mapping
from typing import Any

from ..systems.space.routes import route
from ..systems.story.deeds import COUNTED, DEEDS, minutes_since, times_done
from ..systems.story.scopes import actor_in
from ..systems.story.stats import STATS
from ..systems.story.surroundings import passable_ways
from ..world import Chance, Entity, Roles
from ..world.location import OPPOSITES
from ..world.reading import Invalid, Occasion
from ..world.words import key_of, quote, suggest
from ..world.world import CLOCK, SCORE
from .cursor import JOINERS, NUMBER
from .names import ANY_ROLE, ASKED, OF_WORDS, Getter, Term, constant
from .operators import FUNCTIONS, PRODUCTS, SUMS, WORDED, number, replaced
from .selections import Selections
from .watching import ACTOR, ANYTHING, AT, EACH_MINUTE, reads_of


def _as_a_role(name: str, other: Term | None) -> Term:
    """In a message, "target" is the role, though recipes have such a key, and "weapon" though there is such a kind."""
    if other is None:
        return Term(lambda roles: roles.get(name))
    is_a_kind = other.named is not None

    def get(roles: Roles) -> Any:
        value = other.get(roles)
        return roles.get(name, value) if is_a_kind or value is None else value

    return other._replace(get=get, named=None)


def combined(combine: Callable[[Any, Any], Any], left: Getter, right: Getter) -> Term:
    return Term(lambda roles: combine(left(roles), right(roles)))


class Values(Selections):
    def sum(self, *, words_allowed: bool = False) -> Term:
        products = PRODUCTS | WORDED
        return self._chain(SUMS, lambda: self._chain(products, lambda: self.atom(words_allowed=words_allowed)))

    def _chain(self, operators: Mapping[str, Callable[[Any, Any], Any]], part: Callable[[], Term]) -> Term:
        term = part()
        while (combine := operators.get(self.next)) is not None:
            self.at += 1
            term = combined(combine, term.get, part().get)
        return term

    def atom(self, *, words_allowed: bool = False) -> Term:
        if self.take("-"):
            return combined(SUMS["-"], constant(0).get, self.atom().get)
        if self.next == "(":
            [term] = self._bracketed(1)
        else:
            term = (self.attempt(self._worked_out) if words_allowed else self._worked_out()) or self._named(
                words_allowed
            )
        while self.take("."):
            term = self.part_of(term, self._after_a_dot())
        return term

    def _after_a_dot(self) -> str:
        names, start, columns = self.names, self.at, self.names.columns
        if end := self.known_end(lambda name: name in columns or name in OF_WORDS or names.is_attribute(name)):
            self.at = end
            return self.between(start, end)
        name = self.name()
        # A role that need not be a thing may be a row.
        if columns and names.roles.get(self.word(start - 2)) is False and names.definition(name) is None:
            raise Invalid(f"{quote(name)} is no column, key or variable.{suggest(name, columns)}")
        return name

    def _bracketed(self, most: int) -> list[Term]:
        self.at += 1
        with self.nested():
            terms = [self.either()]
            while len(terms) < most and self.take(","):
                terms.append(self.either())
        if not self.take(")"):
            raise Invalid(f"A bracket is not closed in {quote(self.text)}.")
        return terms

    def _worked_out(self) -> Term | None:
        if (apply := FUNCTIONS.get(self.next)) is not None and self.word(self.at + 1) == "(":
            self.at += 1
            getters = [term.get for term in self._bracketed(10)]
            return Term(lambda roles: apply(*(number(get(roles)) for get in getters)))
        word = self.next
        if (word, self.word(self.at + 1)) == ("replace", "("):
            self.at += 1
            if len(parts := self._bracketed(3)) != 3:
                raise Invalid(f'"replace" takes a text, what to find and what to put, in {quote(self.text)}.')
            return Term(lambda roles: replaced(*(one.get(roles) for one in parts)))
        quoted = self.at + 1 + (word == "minutes" and self.word(self.at + 1) == "since")
        if (
            (word, quoted - self.at) in (("times", 1), ("minutes", 2))
            and len(self.word(quoted)) > 2
            and self.word(quoted)[0] == "'"
        ):
            self.at = quoted
            return self._history(self.name(), times_done if word == "times" else minutes_since)
        if word in ("way", "steps") and (self.take_phrase(f"{word} to") or self.take_phrase(f"{word} from")):
            return self._journey(counts=word == "steps")
        if word == "room" and self.take_phrase("room toward"):
            return self._next_door()
        return self.selection()

    def _next_door(self) -> Term:
        """`room toward north` and `room toward direction from Zul`; nothing if no exit leads there."""
        names, word = self.names, self.next
        is_written_out = word in OPPOSITES and word not in names.roles
        self.at += is_written_out
        way = (constant(word) if is_written_out else self.atom()).get
        start = self.atom().get if self.take("from") else None
        self.reads.append(ANYTHING)

        def find(roles: Roles) -> Entity | None:
            one = names.entity(start(roles), roles) if start else roles.get("actor") or roles["self"]
            return passable_ways(one, actor_in(roles)).get(str(way(roles))) if isinstance(one, Entity) else None

        return Term(find, True)

    def _history(self, event: str, ask: Callable[[Entity, Entity | None, str], int]) -> Term:
        """`times 'take lamp'` and `minutes since 'talked Zul'`."""
        root = self.names.world.root
        self.keep_count(event)
        self.reads += (ACTOR, *((CLOCK.key, EACH_MINUTE) if ask is minutes_since else ()))
        return Term(lambda roles: ask(root, actor_in(roles), event))

    def keep_count(self, event: str) -> None:
        counted = self.names.world.root.definition.memo.setdefault(COUNTED, {})
        if event not in counted:
            counted[event] = self.names.reader.script(Occasion, event, ())  # type: ignore[type-abstract]
        self.reads.append(DEEDS.key)

    def _journey(self, *, counts: bool) -> Term:
        """The first direction of the quickest route, or how many steps it has; nothing if there is none."""
        start = self.atom().get if self.word(self.at - 1) == "from" else None
        if start is not None and not self.take("to"):
            raise Invalid(f'"from" needs "to" in {quote(self.text)}.')
        goal, names = self.atom().get, self.names
        self.reads.append(ANYTHING)

        def find(roles: Roles) -> Any:
            walker = names.entity(start(roles), roles) if start else roles.get("actor") or roles["self"]
            ends = [
                one.place if isinstance(one, Entity) else None for one in (walker, names.entity(goal(roles), roles))
            ]
            found = route(walker, ends[0], ends[1]) if ends[0] and ends[1] else None
            return None if found is None else len(found) if counts else next(iter(found), None)

        return Term(find)

    def _named(self, words_allowed: bool) -> Term:
        names, start = self.names, self.at
        if self.is_at_a_quote:
            self.at += 1
            written = self.tokens[start][0][1:-1]
            like = names.definition(key_of(written)) if self.next in (".", "is") or self.verb_at(self.at) else None
            return constant(written) if like is None else Term(lambda roles: names.nearest(like, roles), False, like)
        name = self.name(soft=not words_allowed or self._depth > 0)
        if name == "roll" and self.next and self.next not in JOINERS - {"("}:
            self.needs_dice()
            sides = self.atom().get
            return Term(lambda roles: Chance(roles["self"]).between(1, max(1, int(number(sides(roles))))))
        if NUMBER.fullmatch(name):
            return constant(float(name) if "." in name else int(name))
        found = names.term(name)
        if ANY_ROLE in names.roles and (found is None or not (name in names.roles or names.is_taken(name))):
            found = _as_a_role(name, found)
        if found is None and not words_allowed:
            raise Invalid(f'For more than one, write "all {name}".') if self._noun(name) else names.unknown(name)
        if name in ("actor", "place", SCORE.name) or names.declared(STATS.name, name):
            self.reads.append(ACTOR)
        if found is not None and found.named is not None:
            self.reads.append(AT + name)
        elif found is not None and (name == "place" or name not in (*names.roles, "true", "false", "nothing")):
            self._note(name)
        return found or constant(name)

    def part_of(self, holder: Term, name: str) -> Term:
        names = self.names
        if holder.is_entity and not names.is_attribute(name):
            raise names.unknown(name)
        self._note(name)
        get, part, is_of_a_word = holder.get, names.part(name), name in OF_WORDS

        def whose(roles: Roles) -> Any:
            found = get(roles)
            return names.entity(found, roles) if type(found) is str and not is_of_a_word else found

        return Term(lambda roles: part(whose(roles), roles), name in ("place", "parent", "guild"), of=(whose, name))

    def _note(self, name: str) -> None:
        self.reads += reads_of(name, self.names)
        if self.names.is_personal(name):
            self.names.world.root.definition.memo.setdefault(ASKED, set()).add(name)
