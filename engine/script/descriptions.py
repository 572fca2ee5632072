"""Descriptions of many things, such as `hungry rats in Larder that see actor`."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ..narration.english import head_plural
from ..narration.figures import SMALL_NUMBERS
from ..systems.story.groups import in_order, members, players, sorts_of
from ..systems.story.scopes import HIDDEN, inner
from ..world import PHYSICAL, Entity, Roles, Tag
from ..world.fields import TAG
from ..world.traits import PLURAL
from ..world.vocabulary import ABSTRACT
from ..world.words import fold, key_of
from .cursor import ARTICLES, Cursor
from .names import Getter, Names, Term
from .operators import number
from .tables import TABLES, Row
from .watching import ANYTHING, AT

# The one that a description is being tried on.
CANDIDATE = Term(operator.itemgetter(HIDDEN), True)
PLAYER = "player"
_EVERYDAY = {"person": "character", "people": "character", "place": "location", "room": "location", PLAYER: PLAYER}
_EVERYDAY |= {f"{word}s": kind for word, kind in _EVERYDAY.items()}
# The sections whose entries are nowhere, but can be gone through: `fact that Bo knows`.
_UNPLACED = {word: f"{one}s" for one in ("fact", "quest", "scene", "spell", "guild") for word in (one, f"{one}s")}
_CHOOSERS = ("first", "last", "random", "all", "every")
_PRONOUNS = {"thing": "thing", "one": "character", "body": "character"}
_AMOUNTS = {"at least": operator.ge, "at most": operator.le, "exactly": operator.eq, "more than": operator.gt}
_AMOUNTS |= {"fewer than": operator.lt, "less than": operator.lt}
# Given how many fit and how many there are.
Quantity = Callable[[int, int], bool]


def every(fitting: int, total: int) -> bool:
    return fitting == total


def some(fitting: int, total: int) -> bool:
    return fitting > 0


def none(fitting: int, total: int) -> bool:
    return fitting == 0


class Group(NamedTuple):
    source: Callable[[Roles], Iterable[Any]]
    tests: Sequence[Getter] = ()
    # Its noun in the singular, which names each member in turn; "" for a list that a variable or key holds.
    noun: str = ""
    # Whether something is one of `source`, where that can be told without making the list.
    fits: Callable[[Entity], bool] | None = None
    # A measure, of which only those with the most are kept.
    best: Getter | None = None
    order: Getter | None = None

    def members(self, roles: Roles, among: Iterable[Entity] | None = None) -> tuple[Any, ...]:
        found = list(self.source(roles) if among is None or self.fits is None else filter(self.fits, among))
        for test in self.tests:
            found = [one for one, passed in zip(found, each(test, found, roles), strict=True) if passed]
        if self.order is not None:
            keys = [
                (0, fold(key)) if isinstance(key, str) else (number(key), "") for key in each(self.order, found, roles)
            ]
            found = [found[at] for at in sorted(range(len(found)), key=keys.__getitem__)]
        if self.best is None or not found:
            return tuple(found)
        scores = [number(score) for score in each(self.best, found, roles)]
        most = max(scores)
        return tuple(one for one, score in zip(found, scores, strict=True) if score == most)


def each(get: Getter, candidates: Sequence[Any], roles: Roles) -> list[Any]:
    scope, values = inner(roles, len(candidates)), []
    for scope[HIDDEN] in candidates:
        values.append(get(scope))
    return values


def as_list(value: Any) -> tuple[Any, ...]:
    if isinstance(value, frozenset):
        return tuple(sorted(value, key=lambda one: (getattr(one, "serial", 0), str(one))))
    is_many = type(value) is tuple or (isinstance(value, Mapping) and type(value) is not Row)
    return tuple(value) if is_many else () if value is None else (value,)


def roles_for(noun: str, names: Names) -> dict[str, bool]:
    """What each member is called while it is in hand."""
    return {"it": bool(noun)} | ({noun: True} if noun and noun not in names.roles else {})


class Descriptions(Cursor):
    """The rest of the grammar is left to a subclass."""

    either: Callable[[], Term]
    sum: Callable[..., Term]
    atom: Callable[..., Term]
    clause: Callable[..., Term | None]
    reversed_clause: Callable[[], Term]
    selection: Callable[[], Term | None]
    part_of: Callable[[Term, str], Term]

    def quantified(self) -> tuple[Quantity, Group] | None:
        """Such as `every rat`, `nobody in Hall` or `at least 3 pelts`."""
        first = self.next
        for words, quantity in ((("every", "each", "all"), every), (("any", "some"), some), (("no", "none"), none)):
            for word in filter(first.startswith, words):
                noun = _PRONOUNS.get(first.removeprefix(word))
                is_a_value = self.next == "nothing" and self.word(self.at + 1) in ("", ")", "and", "or", "=", "!=")
                if noun and not is_a_value and not self.names.is_taken(self.next):
                    self.at += 1
                    return quantity, self._narrowed(self._of_sort(noun))
                if self.take_phrase(word):
                    return quantity, self.group()
        start = self.at
        compare = next((compare for words, compare in _AMOUNTS.items() if self.take_phrase(words)), operator.ge)
        amount = int(self.next) if self.next.isdecimal() and len(self.next) < 19 else None
        amount = SMALL_NUMBERS.index(self.next) if self.next in SMALL_NUMBERS else amount
        if (
            amount is None
            or self.word(self.at + 1) in ("mod", ",")
            or self.verb_at(self.at + 1)
            or not self.take_phrase(self.next)
        ):
            self.at = start
            return None
        return (lambda fitting, _: compare(fitting, amount)), self.group()

    def group(self) -> Group:
        self.take("of")
        if self.next in ARTICLES and not self.known_end():
            self.at += 1
        if self.take_phrase("kind of") or self.take_phrase("kinds of"):
            return self._narrowed(self._kinds())
        if self.word(self.at + 1) == "of" and self.next in ("entry", "entries", "row", "rows", "one"):
            self.take_phrase(f"{self.next} of")
        if self.next in _CHOOSERS and (chosen := self.selection()) is not None:
            return self._held(chosen)
        tests: list[Getter] = []
        while (end := self.known_end(self._noun)) is None or self.word(end) == ".":
            if self.next == "(" or self.known_end() or self.is_at_a_quote:
                return self._narrowed(self._held(self.atom())._replace(tests=tests))
            tests.append(self._adjective())
        noun, self.at = self._noun(self.between(self.at, end)), end
        return self._narrowed(self._of_sort(noun)._replace(tests=tests))

    def _noun(self, words: str) -> str:
        """The kind, name or tag that the words are the singular or plural of."""
        names = self.names
        if names.declared(TABLES.name, words):
            return ""
        if names.is_variable(words) or (words in names.roles and words not in _EVERYDAY and not self._is_sort(words)):
            return ""
        if self._is_sort(words) and (words not in _EVERYDAY or names.is_taken(words)):
            return words
        if words in _EVERYDAY and not names.is_taken(words.removesuffix("s")):
            return _EVERYDAY[words]
        if words in _UNPLACED and not names.is_taken(words) and (words[-1] != "s" or not names.is_attribute(words)):
            return words.removesuffix("s")
        stems = (words[:-1], words[:-2], words[:-3] + "y", words[:-3] + "f", words[:-3] + "fe", words[:-2] + "an")
        regular = (stem for stem in stems if stem and head_plural(stem) == words and self._is_sort(stem))
        return next(regular, "") or self._singular(words)

    def _singular(self, words: str) -> str:
        """For a plural that is more than an ending. Definitions may still be added."""
        world, memo = self.names.world, self.names.reader.memo
        # By what survives any plural, so that only a few need be worked out.
        found: dict[str, list[Entity]] = memo.setdefault(Descriptions, {})
        for section in (*PHYSICAL, "kinds"):
            known, table = memo.get((Descriptions, section), 0), world.definitions.get(section, {})
            for one in islice(table.values(), known, None) if known < len(table) else ():
                if one.key:
                    found.setdefault(_outline(key_of(one.entity[PLURAL] or one.key)), []).append(one.entity)
            memo[Descriptions, section] = len(table)
        alike = reversed(found.get(_outline(words), ()))
        plurals = ((one.definition.key, one[PLURAL] or head_plural(one.definition.key)) for one in alike)
        return next((singular for singular, plural in plurals if key_of(plural) == words), "")

    def _is_sort(self, name: str) -> bool:
        sections = self.names.world.definitions
        is_defined = self.names.definition(name) and any(
            name in sections.get(one, ()) for one in (*PHYSICAL, *ABSTRACT)
        )
        return self._is_tag(name) or bool(is_defined)

    def _is_tag(self, name: str) -> bool:
        field = self.names.world.vocabulary.keys("kinds").get(name)
        return name in self.names.reader.tags or (isinstance(field, Tag) and field.name == name)

    def _of_sort(self, noun: str) -> Group:
        world, is_tag = self.names.world, self._is_tag(noun)
        if noun == PLAYER and not self.names.is_taken(noun):
            self.reads.append(ANYTHING)
            return Group(lambda _: players(world), noun=noun)
        if noun in _UNPLACED and not self._is_sort(noun):
            return Group(lambda _: [one for one in world.section(_UNPLACED[noun]) if one.definition.key], noun=noun)
        self.reads += (AT + noun, TAG + noun)
        return Group(lambda _: members(world, noun, is_tag=is_tag), noun=noun, fits=lambda one: one.matches(noun))

    def everyday(self, name: str) -> Callable[[Entity], bool] | None:
        """The test for `is player` or `is room`, unless a pack has the word."""
        if name not in (PLAYER, "room") or self.names.is_taken(name):
            return None
        return lambda one: one in players(one.world) if name == PLAYER else one.section == "locations"

    def _kinds(self) -> Group:
        """The definitions themselves, placed or not, as for choosing what to spawn."""
        if (end := self.known_end(self._noun)) is None:
            raise self.names.unknown(self.name())
        world, noun, self.at = self.names.world, self._noun(self.between(self.at, end)), end
        return Group(
            lambda _: [one.entity for one in sorts_of(world, noun) if one.key != noun and one.section != "kinds"],
            noun=noun,
        )

    def _held(self, term: Term) -> Group:
        get = term.get
        return Group(lambda roles: as_list(get(roles)))

    def _adjective(self) -> Getter:
        names, word = self.names, self.next
        if word == "other" and not names.is_taken(word):
            self.at += 1
            return lambda roles: roles[HIDDEN] is not roles.get("it", roles["self"])
        if not (names.is_attribute(word) or self._is_sort(word)):
            raise names.unknown(self.name())
        self.at += 1
        get = self.part_of(CANDIDATE, word).get if names.is_attribute(word) else lambda _: False
        return lambda roles: get(roles) or (isinstance(one := roles[HIDDEN], Entity) and one.matches(word))

    def _narrowed(self, group: Group) -> Group:
        with self.nested():
            while (narrower := self._narrow(group)) is not None:
                group = narrower
        return group

    def _narrow(self, group: Group) -> Group | None:
        test: Term | None
        if self.take("where"):
            test = Term(self._about_each(group, self.either))
        elif self.next == "with" and self.word(self.at + 1 + (self.word(self.at + 1) == "the")) in ("most", "least"):
            self.at += 1 + (self.word(self.at + 1) == "the")
            sign, self.at = 1 if self.next == "most" else -1, self.at + 1
            measure = self._measure(group, self.sum)
            return group._replace(best=lambda roles: sign * number(measure(roles)))
        elif (self.next, self.word(self.at + 1)) == ("sorted", "by"):
            self.at += 2
            return group._replace(order=self._measure(group, self.sum))
        elif self.take("but", "except"):
            other = self.atom().get
            test = Term(lambda roles: not any(roles[HIDDEN] is one for one in as_list(other(roles))))
        elif self.take("that", "who", "which"):
            test = self.clause(CANDIDATE, plural=True) or self.reversed_clause()
        elif self._is_at_a_preposition():
            group = self._looking_inside(group)
            test = self.clause(CANDIDATE)
        else:
            return None
        return None if test is None else group._replace(tests=(*group.tests, test.get))

    def _is_at_a_preposition(self) -> bool:
        """As in `rats in Larder` or `lamps wired to battery`. A verb would begin the rest of the sentence."""
        verb = self.verb_at(self.at + (self.next in ("not", "indirectly")))
        if verb is None:
            return False
        return verb.name in ("in", "on", "near") or (verb.length > 1 and not verb.name.split()[0].endswith("s"))

    def _looking_inside(self, group: Group) -> Group:
        """What is in one place is found from there, however many others there are in the world."""
        start, fits, word = self.at, group.fits, self.next
        holder = self.attempt(lambda: self.take("in", "on", "near") and self.atom()) if fits else None
        self.at = start
        if not holder or fits is None or not holder.is_entity or (holder.named and holder.named.section != "locations"):
            return group
        get, source, like = holder.get, group.source, holder.named

        def inside(roles: Roles) -> Iterable[Entity]:
            found = get(roles)
            if not isinstance(found, Entity) or not _stands_alone(like or found):
                return source(roles)
            return in_order(filter(fits, ((found.place or found) if word == "near" else found).descendants()))

        return group._replace(source=inside)

    def _about_each(self, group: Group, read: Callable[[], Term]) -> Getter:
        called = roles_for(group.noun, self.names)
        with self.nested(self.names.plus(called)):
            get = read().get
        return lambda roles: get({**roles, **dict.fromkeys(called, roles[HIDDEN])})

    def _measure(self, group: Group, read: Callable[[], Term]) -> Getter:
        """A lone key is that of each member."""
        end = self.known_end()
        name = self.between(self.at, end) if end else ""
        if (
            end
            and self.names.is_attribute(name)
            and name not in self.names.roles
            and self.word(end) not in tuple(".+-*/")
        ):
            self.at = end
            return self.part_of(CANDIDATE, name).get
        return self._about_each(group, read)


def _stands_alone(entity: Entity) -> bool:
    """Whether nothing else answers to it, as copies and heirs do to the first of a definition."""
    if entity.definition.entity is not entity:
        return True
    return entity.exists and len(entity.definition.instances) == 1 == len(sorts_of(entity.world, entity.definition.key))


def _outline(name: str) -> str:
    return name[:1] + " " * name.count(" ")
