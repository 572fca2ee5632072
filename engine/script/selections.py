"""The values that are made of a description: a count, a total, a list, or one of its members."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from ..world import Chance, Entity, Roles
from ..world.reading import Invalid
from ..world.words import quote
from .cursor import ARTICLES, JOINERS
from .descriptions import CANDIDATE, Descriptions, each
from .names import Term
from .operators import number, same
from .tables import ENTRIES, TABLES, look_up


class Selections(Descriptions):
    # While one is being read, so that its noun is not taken for the start of another.
    _is_choosing = False

    def selection(self) -> Term | None:
        """A value made from a description, if one begins here."""
        start = self.at
        if self.next in ARTICLES and not self.known_end(soft=False):
            self.at += 1
        if self.take_phrase("number of"):
            get = self.group().members
            return Term(lambda roles: len(get(roles)))
        if any(map(self.take_phrase, ("all", "every", "each"))):
            return Term(self.group().members)
        if (found := self._by_position() or self._total() or self._one_of_them() or self._best()) is not None:
            return found
        self.at = start
        return None

    def _by_position(self) -> Term | None:
        """`entry 2 of pages` and `position of item in queue`, from 1; and `entry item of prices`, by key."""
        if self.take_phrase("position of"):
            sought = self.atom().get
            if not self.take("in", "among"):
                raise Invalid(f'"position of" needs "in", as in "position of item in queue", in {quote(self.text)}.')
            among = self.group().members
            return Term(lambda roles: _position(sought(roles), among(roles)))
        if "of" not in map(self.word, range(self.at + 2, len(self.tokens))) or not self.take_phrase("entry"):
            return None
        # In "entry number of pages", the number is the role.
        at = (role if (role := self.names.term("number")) and self.take("number") else self.sum()).get
        start, listed = self.at + 1, self.group().members
        table = self.names.declared(TABLES.name, self.between(start, self.at)) if self.at > start else None
        if table is not None and isinstance(entries := table[ENTRIES], Mapping):
            return Term(lambda roles: look_up(entries, at(roles)))
        return Term(
            lambda roles: (
                next(iter(listed(roles)[place - 1 :]), None) if (place := int(number(at(roles)))) > 0 else None
            )
        )

    def _total(self) -> Term | None:
        ahead = [self.word(at) for at in range(self.at + 1, self.at + 6)]
        if "of" not in ahead or not self.take_phrase("total"):
            return None
        start, self.at = self.at, self.at + ahead.index("of")
        value = (self.part_of(CANDIDATE, self.between(start, self.at)) if self.at > start else CANDIDATE).get
        group = self.group()
        return Term(lambda roles: sum(map(number, each(value, group.members(roles), roles))))

    def _one_of_them(self) -> Term | None:
        word = self.next
        if word not in ("first", "last", "random", "next") or self.verb_at(self.at + 1) or not self.take_phrase(word):
            return None
        if word == "random":
            self.needs_dice()
        if word in ("first", "last") and self.next.isdecimal() and len(self.next) < 9:
            count, self.at = int(self.next), self.at + 1
            whole, cut = self.group().members, slice(count) if word == "first" else slice(-count, None)
            return Term(lambda roles: whole(roles)[cut])
        group = self.group()
        if word == "next" and not self.take("after"):
            raise Invalid(f'"next" needs "after", as in "next bag after item", in {quote(self.text)}.')
        last = self.atom().get if word == "next" else None

        def pick(roles: Roles) -> Any:
            found = group.members(roles)
            if not found or word == "random":
                return Chance(roles["self"]).pick(found) if found else None
            return _after(found, last(roles)) if last else found[0 if word == "first" else -1]

        return Term(pick, bool(group.noun))

    def _best(self) -> Term | None:
        """As in `guest with most gold`. The first of those that tie."""
        rest = list(takewhile(lambda word: word not in JOINERS or word == ".", self.words[self.at :]))
        is_meant = any(word == "with" and {"most", "least"} & {*rest[at + 1 : at + 3]} for at, word in enumerate(rest))
        if not is_meant or self._is_choosing:
            return None
        end = self.known_end(self._noun)
        if self.known_end() and (end is None or (self.verb_at(end) and self._is_one(end))):
            return None
        self._is_choosing = True
        try:
            group = self.group()
        finally:
            self._is_choosing = False
        return Term(lambda roles: next(iter(group.members(roles)), None), True)

    def _is_one(self, end: int) -> bool:
        """In `Zul in room with most gold`, the description begins later."""
        return self.word(end) not in ("in", "on", "near") or self.between(self.at, end) in self.names.roles


def _position(sought: Any, found: Sequence[Any]) -> int:
    """0 if it is not there. A word stands for anything of that name."""
    alike = (
        one is sought if isinstance(one, Entity) and isinstance(sought, Entity) else same(one, sought) for one in found
    )
    return next((at for at, is_it in enumerate(alike, 1) if is_it), 0)


def _after(found: Sequence[Any], last: Any) -> Any:
    """The one that follows, and after the last the first again. One that has left keeps its place in the order."""
    at = _position(last, found) - 1
    if at < 0 and isinstance(last, Entity):
        return next((one for one in found if isinstance(one, Entity) and one.serial > last.serial), found[0])
    return found[(at + 1) % len(found)]
