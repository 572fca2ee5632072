"""Reads a sentence word by word, and finds where its names end."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from ..bus import Outcome
from ..narration.english import third_person
from ..systems.story.deeds import has_done
from ..systems.story.relations import RELATIONS
from ..world import Entity, Relation, reserved
from ..world.reading import Invalid
from ..world.words import key_of, quote
from .names import CHANCE, Names, Term
from .operators import COMPARISONS, PRODUCTS, SUMS

_TOKEN = re.compile(r"(?<!\w)'(?:[^']|(?<=\w)'(?=\w))*'(?!\w)|\d{1,18}\.\d{1,18}|\w[\w'’]*(?:-[^\W\d]+)*|[<>!=]=|\S")
_FOREIGN = re.compile(r"&&|\|\||\b(?:does|do|is|has)n['’]t\b")
NUMBER = re.compile(r"\d{1,18}(\.\d+)?")
JOINERS = frozenset(("and", "or", "is", "are", "not", "(", ")", ".", "%", *COMPARISONS, *SUMS, *PRODUCTS))
# These end a name too, but only one that is known: an unknown run of words may be meant as it stands.
_SOFT_JOINERS = frozenset(
    ("that", "who", "which", "where", "with", "but", "except", "sorted", "after", "to", "from", "does", "do", "no")
) | {"of", "among", "mod", "indirectly", ","}
# The participles that no ending gives, and that are not the name of an outcome.
_IRREGULAR = """
    read:read put:put cut:cut cast:cast shown:show thrown:throw worn:equip drunk:drink rung:ring sung:sing written:write
    spoken:speak broken:break dug:dig told:tell bitten:bite swum:swim shot:shoot held:hold slept:sleep paid:pay
    shaken:shake lit:burn fed:feed wound:wind struck:attack
"""
_PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
ARTICLES = ("the", "a", "an")
LONGEST_NAME, _LONGEST_SENTENCE, _DEEPEST = 10, 200, 32


class Verb(NamedTuple):
    """A relation, the engine's or the pack's, and how many words it takes."""

    relation: Relation | Entity
    name: str
    length: int
    # For one that asks what has been done: the name of the event.
    event: str = ""


class Cursor:
    def __init__(self, text: str, names: Names) -> None:
        if (slip := _FOREIGN.search(re.sub(r"(?<!\w)'.*?'(?!\w)", "", text))) is not None:
            raise Invalid(f'{quote(slip[0])} is not used here. Write "and", "or", "not", "is not" or "has no".')
        self.text, self.names, self.tokens, self.at = text, names, list(_TOKEN.finditer(text)), 0
        self.words = [token[0].lower() for token in self.tokens]
        # What must change before its value can: see `watching`.
        self.reads: list[str] = []
        self._depth = 0
        self._verbs: dict[tuple[int, bool], Verb | None] = {}
        self._terms: dict[tuple[Names, str], Term | None] = {}
        self._own_relations = bool(names.world.definitions.get(RELATIONS.name))
        if len(self.tokens) > _LONGEST_SENTENCE:
            raise Invalid(f"This is longer than {_LONGEST_SENTENCE} words: split it into a list.")

    def word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    @property
    def next(self) -> str:
        return self.words[self.at] if self.at < len(self.words) else ""

    @property
    def is_at_a_quote(self) -> bool:
        return self.next[:1] == "'" and len(self.next) > 1

    def take(self, *words: str) -> bool:
        found = self.next in words
        self.at += found
        return found

    def take_phrase(self, phrase: str) -> bool:
        """Words of the language, unless a name begins there: a pack's own names win."""
        if not (word := self.next) or not phrase.startswith(word):
            return False
        words = phrase.split()
        if any(self.word(self.at + at) != word for at, word in enumerate(words)):
            return False
        end = self.known_end(soft=False)
        if end is not None and self.names.is_taken(self.between(self.at, end)):
            return False
        if self.word(self.at + len(words)) in ("", *(JOINERS - {"("})):
            return False
        self.at += len(words)
        return True

    def finish(self) -> None:
        if self.next:
            raise Invalid(f"{quote(self.next)} was not expected in {quote(self.text)}.")

    @contextmanager
    def nested(self, names: Names | None = None) -> Iterator[None]:
        outer, self.names = self.names, names or self.names
        self._depth += 1
        try:
            if self._depth > _DEEPEST:
                raise Invalid(f"Brackets nest more than {_DEEPEST} deep.")
            yield
        finally:
            self.names, self._depth = outer, self._depth - 1

    def attempt(self, read: Callable[[], Any]) -> Any:
        """None, with nothing taken, if the words are not of that form."""
        start, reads = self.at, len(self.reads)
        try:
            if (found := read()) is not None:
                return found
        except Invalid:
            pass
        self.at, self.reads[reads:] = start, []
        return None

    def verb_at(self, at: int, *, plural: bool = False) -> Verb | None:
        """With `plural`, "have" will do for "has"."""
        if (at, plural) not in self._verbs:
            self._verbs[at, plural] = self._find_verb(at, plural=plural)
        return self._verbs[at, plural]

    def _find_verb(self, at: int, *, plural: bool) -> Verb | None:
        word = self.word(at)
        forms = (word, third_person(word)) if plural and word.isalpha() else (word,)
        for length in range(min(4, len(self.tokens) - at), 0, -1) if self._own_relations else ():
            for form in forms:
                name = " ".join((form, *map(self.word, range(at + 1, at + length))))
                for written in (name, f"is {name}"):
                    if (own := self.names.declared(RELATIONS.name, written)) is not None:
                        return Verb(own, name, length)
        relations = self.names.world.vocabulary.relations
        if (pair := f"{word} {self.word(at + 1)}") in relations:
            return Verb(relations[pair], pair, 2)
        found = next((Verb(relations[form], form, 1) for form in forms if form in relations), None)
        return found or self._participle(at)

    def _participle(self, at: int) -> Verb | None:
        """An event after "has", as in `has opened` and `has not been rubbed`. In `has locked box` it is a tag."""
        word, names, before = self.word(at), self.names, [one for one in self.words[:at] if one != "not"][-2:]
        is_passive = before in (["has", "been"], ["have", "been"])
        if not word or not (is_passive or before[-1:] in (["has"], ["have"])):
            return None
        is_said_of = is_passive or self.word(at + 1) in ("", ")", "and", "or", *ARTICLES, *names.roles)
        if not is_said_of and (names.is_attribute(word) or names.is_taken(word)):
            return None
        stems = (word[:-2], word[:-1], word[:-3], word[:-3] + "y") if word.endswith("ed") else ()
        past = word if issubclass(names.events.get(word, object), Outcome) else _PAST.get(word, "")
        event = next((one for one in (past, *stems) if one in names.events), None)
        return None if event is None else Verb(Relation(event, partial(has_done, event), ""), word, 1, event)

    def begins_own_name(self) -> bool:
        ends = range(self.at + 1, min(len(self.tokens), self.at + LONGEST_NAME) + 1)
        is_own = self.names.is_own
        return self.next not in reserved.VALUES and any(
            self.ends_name(end) and is_own(self.between(self.at, end)) for end in ends
        )

    def known_end(self, knows: Callable[[str], object] | None = None, *, soft: bool = True) -> int | None:
        """Where the longest run of words that names something ends, so that a name may hold "in" or "and"."""
        knows = knows or self._term
        furthest = min(len(self.tokens), self.at + LONGEST_NAME)
        for end in range(
            next((at for at in range(self.at, furthest) if self.words[at] in COMPARISONS), furthest), self.at, -1
        ):
            if (self.ends_name(end) or (soft and self._ends_softly(end))) and knows(self.between(self.at, end)):
                return end
        return None

    def _term(self, name: str) -> Term | None:
        if (self.names, name) not in self._terms:
            self._terms[self.names, name] = self.names.term(name)
        return self._terms[self.names, name]

    def name(self, *, soft: bool = True) -> str:
        """A known name, else the next words."""
        if not self.next or self.next in JOINERS:
            raise Invalid(
                f"A name or number is missing {f'before {quote(self.next)} ' * bool(self.next)}in {quote(self.text)}."
            )
        start = self.at
        if self.is_at_a_quote:
            self.at += 1
            return key_of(self.tokens[start][0][1:-1])
        if NUMBER.fullmatch(self.next) and self.word(start + 1) in _SOFT_JOINERS and not self.known_end():
            self.at += 1
            return self.word(start)
        if (end := self.known_end(soft=soft)) is not None:
            self.at = end
            return self.between(start, end)
        if self.next in ARTICLES and not self.ends_name(start + 1):
            self.at += 1
            return self.name(soft=soft)
        self.at += 1
        while not self.ends_name(self.at) and self.between(start, self.at) != "roll":
            self.at += 1
        return self.between(start, self.at)

    def ends_name(self, at: int) -> bool:
        return at >= len(self.tokens) or self.word(at) in JOINERS or self.verb_at(at) is not None

    def _ends_softly(self, at: int) -> bool:
        return self.word(at) in _SOFT_JOINERS or self.verb_at(at, plural=True) is not None

    def between(self, start: int, end: int) -> str:
        return key_of(self.text[self.tokens[start].start() : self.tokens[end - 1].end()])

    def needs_dice(self) -> None:
        if CHANCE not in self.names.roles:
            raise Invalid('Chance cannot decide a refusal or a wording: roll it in "instead" or "after".')
