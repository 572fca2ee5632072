"""What the packs say of a thing besides its name: in descriptions, by who wears it, and by what stands around it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, takewhile
from typing import Any

from ...narration.clauses import PLACINGS
from ...narration.english import PLAINLY_NAMED
from ...world.definition import Definition
from ...world.dictionary import nouns_for
from ...world.words import key_of
from ..source import Entry
from .glossary import ADJECTIVES, LIQUIDS, listed
from .phrases import singulars, split
from .reading import MODERN, Kinds, NameReader, Reading

_AMONG_MODERN = "among modern things"
# Fewer modern things than this may be wrong guesses, or wonders.
_MODERN_SHARE = 0.08
_AWAITING = re.compile(r"\bis (?:not )?(in|on) ([\w -]+?)(?= and | or |[})]|$)")
_HAVING = re.compile(r"\b(?:actor|player) has (?:no )?([\w '-]+?)(?= and | or |[})]|$)")
_OFFERING = re.compile(r"\bitem is ([\w '-]+?)(?= and | or |[})]|$)")
_CONDITIONS = frozenset(("if", "when", "until", "while", "starts", "ends", "fails", "dark"))
_IN_TEXT = re.compile(r"\{(?:else )?if [^}]*\}")
# "Six feet of tin" and "A wooden funnel" tell what a thing is made of, but "It has a brass handle" does not.
_MOST_WORDS_OF_SUBSTANCE, _OF_A_PART = 5, frozenset("with has have in on under as by from full and".split())  # noqa: SIM905
_TOWERING = re.compile(r"\b(seven|eight|nine|ten|twelve|\w+teen|twenty|thirty|forty) feet (tall|high)")
_AGAPE = re.compile(r"\b(hangs?|hanging|stands?|standing|lies?|lying|wide|propped|wedged|left) open\b(?! (on|at|in)\b)")
_GLOOM, _DAYTIME = re.compile(r"\b(dark|darkness|black|unlit)\b"), range(6, 20)
_BESIDE = frozenset(PLACINGS.split("|"))
_SHUTTING = frozenset(("drawer", "closed", "locked", "key", "lid"))
# What follows one of these in a clause is not said to be so.
_DENIALS = frozenset("no not never without nor once like if isn't won't was for smell smells stained".split())  # noqa: SIM905


def keys_of(entries: Iterable[Entry]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for entry in entries:
        written = entry.raw if isinstance(entry.raw, dict) else {"description": entry.raw}
        keys |= {key.strip().lower(): raw for key, raw in written.items() if raw is not None}
    return keys


class Circumstances:
    def __init__(
        self, kinds: Kinds, entries: Mapping[Definition, list[Entry]], of_world: list[tuple[str, Entry]]
    ) -> None:
        self._kinds, self._entries, self._of_world = kinds, entries, of_world

    def qualify(self, reader: NameReader, reading: Reading, name: str, own: Mapping[str, Any]) -> None:
        """Each circumstance is an adjective, so that what it means is data: "told of battery"."""
        clauses = _clauses(own.get("description"))
        kinds, described = self._kinds, _affirmed(clauses)
        if name in self.worn and reading.kind and not (own.get("slot") or kinds.stated(reading.kind, "slot")):
            reader.qualify(reading, "wearable")
        if "text" in own and not reading.changes:
            reader.qualify(reading, "given text")
        if "rules" in own and "contains" not in own:
            reader.qualify(reading, "given rules")
        if "contains" in own:
            reader.qualify(reading, "given contents")
            if _SHUTTING.isdisjoint((*own, *described)):
                reader.qualify(reading, "given things to bear")
        if relation := self._awaited.get(name) or _awaited_in(own.get("rules")).get("self"):
            reader.qualify(reading, f"awaited {relation}")
        if name in self._carried and reading.kind and kinds.is_a(reading.kind, "fixed") and "fixed" not in own:
            reader.qualify(reading, "awaited in hand")
        opening = _affirmed_in(next(iter(clauses), ()))
        # In "A plastic box holding some buttons", the rest is of no account.
        opening = opening[: opening.index(reading.word)] if reading.word in opening else opening
        if "material" not in own and len(opening) <= _MOST_WORDS_OF_SUBSTANCE and _OF_A_PART.isdisjoint(opening):
            reader.substantiate(reading, opening)
        head = name.rpartition(" ")[2]
        about_it = [_its_part(one, head) for one in _clauses(self._around.get(name)) if head in one]
        for word in (*_affirmed(about_it[:1]), *described):
            reader.qualify(reading, f"told of {word}")
        told = str(own.get("description", "")).lower()
        if _AGAPE.search(" ".join((told, *chain(*about_it[:1])))):
            reader.qualify(reading, "told of ajar")
        if _TOWERING.search(told):
            reader.qualify(reading, "told of ton")
        if reading.fruit and re.search(rf"\b(no|not one|not a|without) (fruit|{re.escape(reading.fruit)})", told):
            reading.fruit = ""
        if reading.kind and kinds.is_a(reading.kind, "vessel") and not reading.liquid and "empty" not in described:
            filling = [word for one in about_it[:1] if "of" in one for word in one[one.index("of") :]]
            # "Might" and "speed" are potions' names, and are seldom meant so.
            liquids = (kinds.recall(LIQUIDS, word) for word in (*described, *filling) if nouns_for(word))
            reading.liquid = next(filter(None, liquids), None)
        meanings = kinds.glossary.changes(ADJECTIVES, _AMONG_MODERN)
        is_in_doubt = any(reading.word in listed(one.raw.get("of")) for one in meanings)
        if is_in_doubt and not (reading.modifiers or reading.changes) and self._is_modern:
            reader.qualify(reading, _AMONG_MODERN)

    def of_a_thing(self, name: str, own: Mapping[str, Any]) -> dict[str, object]:
        """It has an article if a text has "the Obliging Jug"."""
        return {"article": "the"} if name.istitle() and "article" not in own and f" the {name} " in self._text else {}

    def of_a_place(self, reading: Reading, name: str, own: Mapping[str, Any]) -> Mapping[str, object]:
        """It is a common noun if a text has "the woodshed"; and it can be seen, if it was written to be."""
        keys = {PLAINLY_NAMED.key: True} if f" the {name.lower()} " in self._text else {}
        is_outdoors = own.get("outdoors", reading.kind is not None and self._kinds.is_a(reading.kind, "outdoors"))
        is_seen_by_night = is_outdoors and "description" in own and not _GLOOM.search(str(own["description"]))
        is_seen = "ending" in own or (is_seen_by_night and self._starts_at_night)
        return keys | ({"dark": False} if is_seen and "dark" not in own else {})

    @cached_property
    def _starts_at_night(self) -> bool:
        hours = (one.raw.get("start_hour") for one in self._authored if isinstance(one.raw, dict))
        return any(isinstance(hour, int) and hour not in _DAYTIME for hour in hours)

    @cached_property
    def _text(self) -> str:
        told = (one.raw.get("description") for one in self._authored if isinstance(one.raw, dict))
        return re.sub(r"\W+", " ", f"{[*told]}").replace(" The ", " the ")

    @cached_property
    def worn(self) -> set[str]:
        """The names that some definition `wears`."""
        return set(self._named_under("wears"))

    @cached_property
    def _awaited(self) -> dict[str, str]:
        return _awaited_in([one.raw for one in self._authored])

    @cached_property
    def _around(self) -> dict[str, object]:
        """For each name that just one place or a thing in it contains, the description of that place."""
        found: dict[str, object] = {}
        things = {one.key: entries for one, entries in self._entries.items() if one.section == "things"}
        for keys in (keys_of(entries) for one, entries in self._entries.items() if one.section == "locations"):
            inner = (one for name in _contained(keys) for one in _contained(keys_of(things.get(name, ()))))
            for name in (*_contained(keys), *inner):
                found[name] = None if name in found else keys.get("description")
        return found

    @cached_property
    def _carried(self) -> set[str]:
        """The names that a condition waits for the player to have, or to hand over."""
        raws = [one.raw for one in self._authored]
        had = (name for one in _conditions(raws) for name in _HAVING.findall(one))
        rules = (rule for raw in raws if isinstance(raw, dict) for rule in listed(raw.get("rules")))
        offers = [one for one in rules if isinstance(one, dict) and one.get("on") in ("give", "show")]
        return {*map(key_of, (*had, *(name for one in _conditions(offers) for name in _OFFERING.findall(one))))}

    @property
    def _authored(self) -> list[Entry]:
        entries = chain(*self._entries.values(), (entry for _, entry in self._of_world))
        return [one for one in entries if not one.source.is_library]

    @cached_property
    def _is_modern(self) -> bool:
        is_a, names = self._kinds.is_a, dict.fromkeys(self._named_under("contains", of_authors=True))
        reader = NameReader(self._kinds, lambda kind: not is_a(kind, "location"))
        kinds = (reader.read(name, guessing=False).kind for name in names)
        return sum(kind is not None and is_a(kind, MODERN) for kind in kinds) > max(1, len(names) * _MODERN_SHARE)

    def _named_under(self, key: str, *, of_authors: bool = False) -> list[str]:
        entries = (one for each in self._entries.values() for one in each if not (of_authors and one.source.is_library))
        found = (one for entry in entries for _, raw, _ in entry.values(key, f"+{key}") for one in listed(raw))
        names = (name for one in found for name in (one.values() if isinstance(one, dict) else [one]))
        return [key_of(name) for name in names if isinstance(name, str)]


def _contained(keys: Mapping[str, Any]) -> list[str]:
    return [key_of(one) for one in listed(keys.get("contains")) if isinstance(one, str)]


def _awaited_in(raw: object) -> dict[str, str]:
    """For each name that a condition waits for something to be in or on, which of the two."""
    return {key_of(name): relation for one in _conditions(raw) for relation, name in _AWAITING.findall(one)}


def _conditions(raw: object, *, is_one: bool = False) -> Iterator[str]:
    if isinstance(raw, str):
        yield from [raw] if is_one else _IN_TEXT.findall(raw)
    elif isinstance(raw, dict):
        for key, value in raw.items():
            yield from _conditions(value, is_one=is_one or key.strip().lower() in _CONDITIONS)
    elif isinstance(raw, list):
        for value in raw:
            yield from _conditions(value, is_one=is_one)


def _clauses(description: object) -> list[tuple[str, ...]]:
    if isinstance(description, list):
        # Of several wordings, the one with no condition is the likeliest to hold at the start.
        description = next((one for one in description if isinstance(one, str)), None)
    parts = re.split(r"[.,;:]| but | and (?=an? |the )", description) if isinstance(description, str) else ()
    return [split(one) for one in parts]


def _its_part(clause: tuple[str, ...], head: str) -> tuple[str, ...]:
    """In "a trough stands by the empty stocks", the trough is not empty, though it is by the stocks."""
    at = clause.index(head)
    return (*clause[:at], *takewhile(lambda one: one not in _BESIDE, clause[at:]), clause[-1])


def _affirmed_in(clause: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(takewhile(lambda one: one not in _DENIALS, clause))


def _affirmed(clauses: Iterable[tuple[str, ...]]) -> list[str]:
    """Their words, each with its singulars."""
    words = (word for clause in clauses for word in _affirmed_in(clause))
    return list(dict.fromkeys(form for word in words for form in singulars(word)))
