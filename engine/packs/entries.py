"""Sorts what the files say by section and name, and works out who inherits from whom."""

from typing import Any

from ..world import PHYSICAL, reserved
from ..world.definition import Definition
from ..world.vocabulary import ABSTRACT, Vocabulary
from ..world.words import key_of, printable, quote, suggest, visible
from .faults import Fault
from .naming import glossary
from .naming.library import SHELVED, Library
from .source import Entry as Entry
from .source import Source, Trail

# These sections are one definition each, and all belong to the world as a whole.
HEADERS = ("pack", "settings")
WORLD_KEYS = ("variables", "rules", "messages")
BASE_KINDS = {"things": "thing", "characters": "character", "locations": "location"}
PARENT_SECTIONS = {
    "things": ("things", "kinds", "characters"),
    "characters": ("characters", "kinds", "things"),
    "locations": ("locations", "kinds"),
}
_LONGEST_LINE = 100


def sections_of(vocabulary: Vocabulary) -> tuple[str, ...]:
    return (*ABSTRACT, *PHYSICAL, "guilds", *vocabulary.sections)


def _replaces(verb: Entry, earlier: Entry) -> bool:
    """A pack that says what a stock verb takes or does means a verb of its own, not a patch."""
    is_stock = any(value is True for _, value, _ in earlier.values("stock"))
    is_taken = not verb.source.is_library and key_of(str(verb.trail[-1])) not in reserved.STOCK
    return is_stock and (is_taken or not isinstance(verb.raw, dict) or any(verb.values("syntax", "do")))


class Entries:
    def __init__(self, vocabulary: Vocabulary, faults: list[Fault]) -> None:
        self._faults = faults
        self.definitions: dict[str, dict[str, Definition]] = {section: {} for section in sections_of(vocabulary)}
        self.of: dict[Definition, list[Entry]] = {}
        self.of_world: list[tuple[str, Entry]] = []
        # The stock verbs whose names an author has given to verbs of their own.
        self.replaced: set[str] = set()
        self._traced: set[Definition] = set()
        self._tracing: set[Definition] = set()
        self.library = Library(self.definitions, self.of, self.of_world, self._trace_once, vocabulary.knows, faults)
        # The things that are defined where they stand.
        self.locals: set[Definition] = set()
        # The creatures among the things that are referred to as characters are, and so stand for one individual.
        self.individuals: set[Definition] = set()

    def gather(self, source: Source) -> None:
        if not isinstance(source.data, dict):
            self._faults.append(source.fault((), 'A pack is an object in braces, such as {"locations": {"Cell": {}}}.'))
            return
        self.library.is_open |= source.format > 1
        for written, entries in source.data.items():
            section = key_of(written)
            if section.lstrip("-=+*") in WORLD_KEYS:
                self.of_world.append(("world", Entry(source, (), {written: entries})))
            elif section not in self.definitions and section not in (*HEADERS, glossary.SECTION):
                if not section.startswith("$"):
                    hint = suggest(section, [*self.definitions, *HEADERS, *WORLD_KEYS, glossary.SECTION])
                    self._faults.append(
                        source.fault((written,), f"{quote(written)} is not a section.{hint}", at_key=True)
                    )
            elif not isinstance(entries, dict):
                self._faults.append(source.fault((written,), f"{quote(written)} must be an object in braces."))
            elif section in HEADERS:
                self.of_world.append((section, Entry(source, (written,), entries)))
            elif section == glossary.SECTION:
                self.library.glossary.gather(Entry(source, (written,), entries))
            else:
                for name, raw in entries.items():
                    self._gather_one(section, name, Entry(source, (written, name), raw))

    def _gather_one(self, section: str, name: str, entry: Entry) -> None:
        key = key_of(name)
        definition = self.definitions[section].get(key)
        if not key or visible(name) != name or not any(map(str.isprintable, key)):
            self._faults.append(entry.source.fault(entry.trail, "A name needs visible characters only.", at_key=True))
        elif definition is None and section in SHELVED and entry.source.is_library and entry.source.format > 1:
            self.library.shelf[section].setdefault(key, []).append(entry)
        elif definition is None:
            definition = self.definitions[section][key] = Definition(section, printable(name).strip())
            # With parents of its own, it is the pack's own, and no patch of what the library calls so.
            is_patch = section in SHELVED and entry.source.format > 1 and not any(entry.values("is", "=is"))
            self.of[definition] = [*(self.library.shelf[section].pop(key, ()) if is_patch else ()), entry]
        elif self.of[definition][-1].source is entry.source:
            self._faults.append(entry.source.fault(entry.trail, f"{quote(name)} is defined twice.", at_key=True))
        elif section == "verbs" and _replaces(entry, self.of[definition][0]):
            self.of[definition] = [entry]
            self.replaced.update([] if entry.source.is_library else [key])
        else:
            self.of[definition].append(entry)

    def _trace_once(self, definition: Definition) -> None:
        if definition not in self._tracing:
            self.trace(definition)

    def trace(self, definition: Definition, chain: tuple[Definition, ...] = ()) -> None:
        """Give a definition its lineage: each ancestor once, the most general first, later parents after earlier."""
        if definition in self._traced:
            return
        self._tracing.add(definition)
        lineage: dict[Definition, None] = {}
        chain = (*chain, definition)
        for parent, entry, trail in self._parents(definition):
            if parent in chain:
                circle = " is ".join(one.values["name"] for one in (*chain[chain.index(parent) :], parent))
                self._faults.append(entry.source.fault(trail, f"This inherits from itself: {circle}."))
                continue
            if len(chain) <= _LONGEST_LINE:
                self.trace(parent, chain)
            if len(chain) > _LONGEST_LINE or len(parent.lineage) > _LONGEST_LINE:
                message = f"This inherits through more than {_LONGEST_LINE} others."
                self._faults.append(entry.source.fault(trail, message))
            else:
                lineage.update(dict.fromkeys(parent.lineage))
        base = self.definitions["kinds"].get(BASE_KINDS.get(definition.section, ""))
        if base is not None:
            self.trace(base)
            lineage = {**dict.fromkeys(base.lineage), **lineage}
        definition.lineage = (*lineage, definition)
        self._traced.add(definition)

    def _parents(self, definition: Definition) -> list[tuple[Definition, Entry, Trail]]:
        entries, stated = self.of[definition], False
        parents: list[tuple[Definition, Entry, Trail]] = []
        for entry in entries:
            for key, names, trail in (one for one in entry.values("is", "=is", "-is") if one[1] is not None):
                listed = enumerate(names) if isinstance(names, list) else [(0, names)]
                found = [(self._parent(definition, name, entry, (*trail, at)), (*trail, at)) for at, name in listed]
                named = [(parent, entry, at) for parent, at in found if parent is not None]
                if key == "-is":
                    for _, _, at in (one for one in named if one[0] not in [parent for parent, _, _ in parents]):
                        self._faults.append(entry.source.fault(at, "It has no such parent to remove."))
                    parents = [one for one in parents if one[0] not in [parent for parent, _, _ in named]]
                else:
                    parents = named if key == "=is" else [*parents, *named]
                stated |= entry is entries[0] or key == "=is"
        if entries[0].source.format > 1:
            # Scenery's first entry is the loader's own, and gives only what all scenery is.
            stated = any(any(entry.values("is", "=is")) for entry in entries[definition in self.locals :])
        if not stated and (kind := self._suggested(definition)) is not None:
            parents.insert(0, (kind, entries[0], entries[0].trail))
        elif entries[0].source.format > 1 and definition.section == "characters":
            self.library.arm_as_written(definition, [parent for parent, _, _ in parents])
        return parents

    def _suggested(self, definition: Definition) -> Definition | None:
        """The kind that its name gives it: in format 1 only one called the same, and never one of `standard`'s."""
        is_read = self.of[definition][0].source.format > 1
        if definition.section not in BASE_KINDS:
            return self.library.guess(definition) if is_read and definition.section == "kinds" else None
        kind = self.definitions["kinds"].get(definition.key)
        is_plain = not is_read or self._is_the_player(definition)
        if kind is not None and self._suits(kind, definition):
            is_authored = not self.of[kind][0].source.is_library
            if is_authored or (is_plain and self.library.is_basic(kind)):
                return kind
        return None if is_plain else self.library.guess(definition, is_scenery=definition in self.locals)

    def _is_the_player(self, definition: Definition) -> bool:
        headers = (entry for section, entry in self.of_world if section == "pack")
        names = (key_of(str(name)) for entry in headers for _, name, _ in entry.values("player"))
        return definition.section == "characters" and definition.key in names

    def _suits(self, kind: Definition, definition: Definition) -> bool:
        """A place called "Forge" is not one of the things of that kind, nor a person called Rose a flower."""
        self.trace(kind)
        bases = {one.key for one in kind.lineage} & {"location", "character"}
        return "location" not in bases if definition.section == "things" else BASE_KINDS[definition.section] in bases

    def _parent(self, child: Definition, name: Any, entry: Entry, trail: Trail) -> Definition | None:
        names = PARENT_SECTIONS.get(child.section, (child.section,))
        is_library = entry.source.is_library
        sections = [self.definitions[section] for section in names]
        key = key_of(name) if isinstance(name, str) else ""
        found = [section[key] for section in sections if key in section]
        shelved = next((one for one in names if one in SHELVED), None)
        if shelved is not None and (is_library or found in ([], [child])):
            recalled = self.library.recall(shelved, key, for_library=is_library or found == [child], traced=False)
            if recalled is None and not found and shelved == "kinds" and entry.source.format > 1:
                recalled = self.library.described(key)
            found = found if recalled is None else [recalled]
        if not found:
            known = {*(key for section in sections for key in section), *self.library.shelf.get(shelved or "", ())}
            hint = suggest(key, known)
            if self.library.recall("materials", key) is not None:
                hint = f' For the material, write "material": {quote(name)}.'
            self._faults.append(
                entry.source.fault(trail, f"{quote(name)} is no kind or definition to inherit from.{hint}")
            )
            return None
        return next((parent for parent in found if parent is not child), child)
