"""The kinds, materials and liquids that `standard` knows of. Each is made only when a game has need of it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ...world import PHYSICAL
from ...world.definition import Definition
from ...world.words import key_of, quote
from ..faults import Fault
from ..source import Entry
from .circumstances import Circumstances, keys_of
from .glossary import LIQUIDS, MATERIALS, MEASURES, NOUNS, PLACES, Glossary, listed, rare_meaning
from .guessing import GUESSED, keys_for
from .phrases import each_of
from .reading import UNKNOWN, NameReader, Reading, Suits

KINDS = "kinds"
SHELVED = (KINDS, MATERIALS, LIQUIDS, "recipes")
_HANDFUL = "ten"
# Before the key of one of standard's kinds, when a pack has taken that name for something of its own.
_DISPLACED = "standard/"
# A thing with one of these keys is no creature, and a character with one of those is no animal, whatever its name.
_LIFELESS = frozenset(("portable", "fixed", "edible", "slot", "container", "supporter", "liquid", "text", "key"))
_PERSONAL = frozenset(("race", "topics", "greeting", "guild", "wears", "gold"))


class Library:
    def __init__(
        self,
        definitions: dict[str, dict[str, Definition]],
        entries: dict[Definition, list[Entry]],
        of_world: list[tuple[str, Entry]],
        trace: Callable[[Definition], None],
        is_taken: Callable[[str], bool],
        faults: list[Fault],
    ) -> None:
        """`is_taken` says whether a name is one of the engine's keys or queries."""
        self._definitions, self._entries, self._trace = definitions, entries, trace
        self._is_taken, self._faults = is_taken, faults
        self.glossary = Glossary(faults)
        # Whether any pack has format 2.
        self.is_open = False
        self.shelf: dict[str, dict[str, list[Entry]]] = {section: {} for section in SHELVED}
        self._made: dict[tuple[str, str], Definition | None] = {}
        # Made to be looked at, and not yet part of the world.
        self.waiting: set[Definition] = set()
        # What each name was taken for, and the keys that come of that.
        self.readings: dict[Definition, Reading] = {}
        self.guesses: dict[Definition, list[Entry]] = {}
        self._qualities: dict[Definition, set[str]] = {}
        self._circumstances = Circumstances(self, entries, of_world)
        self._described: set[Definition] = set()
        self._by_letter: dict[str, list[str]] = {}

    def keys(self, section: str) -> Iterable[str]:
        return (*self._definitions[section], *self.shelf[section])

    def nouns_from(self, letter: str) -> list[str]:
        if not self._by_letter:
            for noun in (
                *self.glossary.words(NOUNS),
                *self.keys(KINDS),
                *self.glossary.words(LIQUIDS),
                *self.keys(LIQUIDS),
            ):
                self._by_letter.setdefault(noun[:1], []).append(noun)
        return self._by_letter.get(letter, [])

    def is_common(self, noun: str) -> bool:
        """The nouns that are most used are those that have a kind written out."""
        return any(noun in self.shelf[section] or noun in self._definitions[section] for section in SHELVED[:3])

    def recall(self, section: str, key: str, *, for_library: bool = False, traced: bool = True) -> Definition | None:
        """The definition of that name, if there can be one. The engine's own packs never mean a kind of an author's."""
        found = self._definitions[section].get(key)
        if found is None or (for_library and section == KINDS and self._is_an_authors(found)):
            if (section, key) not in self._made and self.is_open:
                self._made[section, key] = None
                self._made[section, key] = self._make(section, key)
            found = self._made.get((section, key)) or found
        if found is not None and traced:
            self._trace(found)
        return found

    def _is_an_authors(self, kind: Definition) -> bool:
        """Its own, and not a patch of the library's."""
        first = self._entries[kind][0]
        return not first.source.is_library and (first.source.format == 1 or any(first.values("is", "=is")))

    def _make(self, section: str, key: str) -> Definition | None:
        entries = self.shelf[section].get(key)
        has_words = not entries and section in (KINDS, MATERIALS, LIQUIDS)
        senses = self.glossary.senses(NOUNS if section == KINDS else section, key) if has_words else []
        if entries is None and not senses:
            return None
        if entries is None and section == MATERIALS:
            return self.recall(section, key_of(senses[0].meaning))
        if entries is None:
            meaning, _, table = senses[0]
            entries = [Entry(table.source, (*table.trail, meaning), {"is": meaning} if section == LIQUIDS else {})]
        is_displaced = section == KINDS and self._would_hide(key, is_noun=bool(senses))
        made = Definition(section, _DISPLACED * is_displaced + key, {"name": key})
        self._entries[made] = list(entries)
        self.waiting.add(made)
        return made

    def described(self, phrase: str) -> Definition | None:
        """A kind for words that are none, but can be read as a name: "maintenance robot"."""
        if (KINDS, phrase) not in self._made or self._made[KINDS, phrase] is None:
            if self._read_as_a_kind(phrase, lambda kind: True).kind is None:
                return None
            made = self._made[KINDS, phrase] = Definition(KINDS, phrase, {"name": phrase})
            self._entries[made] = [Entry(GUESSED, (), {"aliases": phrase})]
            self.waiting.add(made)
            self._described.add(made)
        return self._made[KINDS, phrase]

    def _read_as_a_kind(self, phrase: str, suits: Suits) -> Reading:
        """One word must be a real one, so that a slip is still a fault."""
        return NameReader(self, suits).read(phrase if " " in phrase else rare_meaning(phrase) or "", guessing=False)

    def _would_hide(self, key: str, *, is_noun: bool) -> bool:
        """Whether a kind of this name would change what the word means in a condition."""
        rivals = [
            named[key] for section, named in self._definitions.items() if key in named and section not in PHYSICAL
        ]
        if is_noun:
            return bool(rivals) or self._is_taken(key) or any(key in self.shelf[one] for one in SHELVED[:3])
        return any(not self._entries[one][0].source.is_library for one in rivals)

    def is_basic(self, kind: Definition) -> bool:
        first = self._entries[kind][0].source
        return first.is_library and first.format == 1

    def is_a(self, definition: Definition, quality: str) -> bool:
        """By what the packs state, before any of it is read: a kind, or a tag."""
        if definition not in self._qualities:
            found = self._qualities[definition] = {one.key.removeprefix(_DISPLACED) for one in definition.lineage}
            for key, raw in self._statements(definition):
                if key == "tags":
                    found.update(map(str, listed(raw)))
                elif key == "-tags":
                    found.difference_update(map(str, listed(raw)))
                elif isinstance(raw, bool):
                    (found.add if raw else found.discard)(key)
        return quality in self._qualities[definition]

    def stated(self, definition: Definition, key: str) -> Any:
        return dict(self._statements(definition)).get(key)

    def offered(self, definition: Definition, key: str) -> Iterator[Any]:
        """Each value that `standard` gives this key along a lineage."""
        entries = (entry for one in definition.lineage for entry in self._entries[one])
        standard = (entry for entry in entries if entry.source.is_library and entry.source.format > 1)
        return (raw for entry in standard for _, raw, _ in entry.values(key))

    def _statements(self, definition: Definition) -> Iterator[tuple[str, Any]]:
        for one in definition.lineage:
            for entry in (*self.guesses.get(one, ()), *self._entries[one]):
                yield from keys_of((entry,)).items()

    def guess(self, definition: Definition, *, is_scenery: bool = False) -> Definition | None:
        """The kind that its name suggests. What else the name says is kept in `guesses`."""
        name, own = definition.values["name"], keys_of(self._entries[definition])
        if definition.section == KINDS:
            reading = self._define(definition)
        elif definition.section == "locations":
            reader = NameReader(self, lambda kind: self.is_a(kind, "location"), PLACES)
            reading = reader.read(_shown(name, own))
            reader.qualify(reading, f"any {reading.word.rpartition(' ')[2]}")
            if reading.modifiers:
                reader.qualify(reading, f"a named {reading.word}")
        elif definition.section == "characters":
            reading = self._read_character(_shown(name, own), own)
        else:
            is_lifeless = is_scenery or definition.key in self._circumstances.worn or not _LIFELESS.isdisjoint(own)
            barred = ("location", *(("character",) if is_lifeless else ()))
            reader = NameReader(self, lambda kind: not any(self.is_a(kind, one) for one in barred))
            reading = reader.read(_shown(name, own))
            if reading.kind is None and _shown(name, own) != name:
                reading = reader.read(name)
            if reading.kind is None:
                reading.kind, reading.how = self.recall(KINDS, UNKNOWN, for_library=True), UNKNOWN
            self._circumstances.qualify(reader, reading, definition.key, own)
        self.readings[definition] = reading
        self.guesses[definition] = keys_for(
            reading, _shown(name, own), own, self, is_place=definition.section == "locations"
        )
        if definition.section in ("locations", "things"):
            told, shown, is_a_thing = self._circumstances, _shown(name, own), definition.section == "things"
            keys = told.of_a_thing(shown, own) if is_a_thing else told.of_a_place(reading, shown, own)
            self.guesses[definition] += [Entry(GUESSED, (), keys)] * bool(keys)
        # Whoever has lines to say is there to be met, and not to be played.
        if definition.section == "characters" and reading.kind is None and {"topics", "greeting"} & own.keys():
            self.guesses[definition].append(Entry(GUESSED, (), {"npc": True}))
        return reading.kind

    def arm_as_written(self, character: Definition, kinds: list[Definition]) -> None:
        """A bandit whose author gives him a cudgel does not have the sword that bandits have."""
        names = (one for one in listed(keys_of(self._entries[character]).get("contains")) if isinstance(one, str))
        reader = NameReader(self, lambda kind: self.is_a(kind, "weapon"))
        if not all(self._entries[kind][0].source.is_library for kind in kinds):
            return
        # What a kind is, is remembered, and so must not be asked before it is traced.
        for kind in kinds:
            self._trace(kind)
        is_a_dealer = any(self.is_a(kind, "merchant") for kind in kinds)
        if not is_a_dealer and any(reader.read(name, guessing=False).kind for name in names):
            self.guesses[character] = [Entry(GUESSED, (), {"-contains": True})]

    def counted(self, name: str) -> tuple[str, int]:
        """The name of one, and how many. A name that a pack defines, a proper name and a fixture's stay whole."""
        defined = [self._definitions[section] for section in ("things", "characters")]
        several = each_of(name) or self._handful_of(name)
        if several is None or any(key_of(name) in table for table in defined):
            return name, 1
        count, candidates = several
        reader = NameReader(self, lambda kind: not self.is_a(kind, "location"))
        for word, single in candidates:
            if any(key_of(single) in table for table in defined):
                return single, count
            reading = reader.read(single, guessing=False)
            is_word = self.glossary.changes(MEASURES, word) or (reader.knows(word) and not reading.is_mass)
            if is_word and reading.kind is not None and not self.is_a(reading.kind, "fixture"):
                return single, count
        return name, 1

    def _handful_of(self, name: str) -> tuple[int, list[tuple[str, str]]] | None:
        """Arrows are spent one by one, so a bare plural of them stands for several."""
        if not name.endswith("s") or not name.islower() or " of " in name:
            return None
        kind = NameReader(self, lambda kind: not self.is_a(kind, "location")).read(name, guessing=False).kind
        return each_of(f"{_HANDFUL} {name.removeprefix('some ')}") if kind and self.is_a(kind, "ammunition") else None

    def _define(self, noun: Definition) -> Reading:
        senses = self.glossary.senses(NOUNS, key_of(noun.values["name"]))
        if not senses and noun not in self._described:
            return Reading()
        is_ours = bool(senses) and senses[0].table.source.is_library
        reader = NameReader(self, lambda kind: kind is not noun, for_library=is_ours)
        reading = (
            reader.read(senses[0].meaning, guessing=False)
            if senses
            else self._read_as_a_kind(noun.key, lambda kind: kind is not noun)
        )
        reading.is_mass, reading.fruit = False, ""
        return reading

    def _read_character(self, name: str, own: dict[str, Any]) -> Reading:
        """Someone called Robin who has things to say is no bird, and one called Smith with a race is no smith."""
        is_proper = name != name.lower()
        if is_proper and "race" in own:
            return Reading()
        barred = ("namesake", *["animal"] * (is_proper and not _PERSONAL.isdisjoint(own)))
        reader = NameReader(
            self, lambda kind: self.is_a(kind, "character") and not any(self.is_a(kind, one) for one in barred)
        )
        return reader.read(name, guessing=not is_proper)

    def names_a_character(self, name: str) -> bool:
        kind = NameReader(self, lambda kind: not self.is_a(kind, "location")).read(name, guessing=False).kind
        return kind is not None and self.is_a(kind, "character")

    def check(self) -> None:
        """Each meaning that an author gives a word must itself mean something."""
        for name, meaning, table in self.glossary.authored():
            if name in (NOUNS, PLACES):
                found = NameReader(self, lambda kind: True, name).read(meaning, guessing=False).kind
            else:
                found = self.recall(name, key_of(meaning))
            if found is None and self.is_open:
                what = "kind" if name in (NOUNS, PLACES) else name.removesuffix("s")
                message = f"{quote(meaning)} names no {what}. The meaning comes first, and then its words."
                self._faults.append(table.source.fault((*table.trail, meaning), message, at_key=True))


def _shown(name: str, own: dict[str, Any]) -> str:
    return own["name"] if isinstance(own.get("name"), str) else name
