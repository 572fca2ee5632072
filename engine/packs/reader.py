"""Reads each entry's keys into edits, keeping its place in the file so that every fault can be pointed at."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from ..script.effects import Steps
from ..script.expressions import Expression, Plain, Sentences, prose
from ..script.names import Names
from ..script.rules import Triggers
from ..world import Condition, Effects, Entity, Formula, Location, Prose, Tag, World
from ..world.definition import Definition
from ..world.entity import ID
from ..world.fields import TAG, VARIABLE
from ..world.location import SHORT_DIRECTIONS
from ..world.reading import Idle, Invalid, Occasion
from ..world.scalars import Scalar
from ..world.shapes import Many, Number, Shape, Table, Word, expected
from ..world.words import key_of, quote, suggest
from .edits import ADD, MERGE, OPERATORS, REMOVE, REPLACE, SCALE, Edit
from .entries import Entries, Entry
from .faults import Fault
from .naming.library import SHELVED
from .naming.locks import fit_keys
from .rewriting import WHOLE_KEYS, rewritten
from .scenery import Piece, piece_of
from .source import Source, Trail
from .tasks import Task, Waiting, may_recall

T = TypeVar("T")
_COMPILERS: dict[type, Callable[[Any, Names], Any]] = {
    Condition: Sentences,
    Formula: Expression,
    Prose: prose,
    Effects: Steps,
    Occasion: Triggers,
}
_WORDS, _VARIABLES, _NUMBER = Many(Word()), Table(Scalar()), Number()
# What authors write who have not read the manual, and the key that they mean.
_USUAL_GUESSES = {
    **dict.fromkeys(("items", "inventory", "sells", "stock", "contents", "carries", "has"), "contains"),
    **dict.fromkeys(("desc", "describe", "look"), "description"),
    **dict.fromkeys(("price", "cost", "worth"), "value"),
    **dict.fromkeys(("result", "output", "produces"), "makes"),
    **dict.fromkeys(("type", "kind", "extends", "inherits"), "is"),
    "title": "name",
    "synonyms": "aliases",
    "dialogue": "topics",
}
_PLACING = ("in", "location", "at")
_PARENTS = ("is", "=is", "-is")
_SINGULARS = {"things": "thing", "characters": "character", "locations": "location", "gases": "gas"}


def _nothing() -> None:
    pass


class PackReader:
    def __init__(self, world: World, entries: Entries, faults: list[Fault]) -> None:
        self.world, self.entries, self.faults = world, entries, faults
        self.warnings: list[Callable[[], Fault | None]] = []
        self.tags: set[str] = set()
        self.variables: dict[str, list[Any]] = {}
        self.memo: dict[object, Any] = {}
        self.defining = world.root
        # Definitions that have yet to be read.
        self.unread: deque[Definition] = deque()
        self.tasks: deque[Task] = deque()
        self.last_tasks: deque[Task] = deque()
        # Things that no file defines, each with the first place that names it; and those of them that nothing places.
        self.implied: dict[Definition, Entry] = {}
        self.unplaced: dict[Definition, list[Entry]] = {}
        self._source = Source("", None)
        self._trail: Trail = ()
        entries.library.check()
        self.last(partial(fit_keys, entries.library))

    def admit(self, definition: Definition) -> Entity:
        """Give a definition its lineage, its id and its entity, which others may then refer to."""
        self.entries.trace(definition)
        for ancestor in definition.lineage[:-1]:
            self._take_up(ancestor)
        creature = definition.section in ("things", "characters", "kinds") and any(
            one.section == "characters" or one.path == "kinds/character" for one in definition.lineage
        )
        for entry in self.entries.of[definition]:
            for _, raw, _ in entry.values(ID.name):
                if str(raw).strip().isdecimal() and len(str(raw)) < 20:
                    definition.values[ID.key] = int(raw)
        self.unread.append(definition)
        return self.world.define(definition, creature=creature)

    def _take_up(self, definition: Definition) -> None:
        """Make what the library has recalled a part of the world."""
        if definition in self.entries.library.waiting:
            self.entries.library.waiting.remove(definition)
            self.entries.definitions[definition.section][definition.key] = definition
            self.admit(definition)

    def recall(self, name: str) -> None:
        library = self.entries.library
        for section in SHELVED:
            if name in library.shelf[section] and (found := library.recall(section, name)) is not None:
                self._take_up(found)

    def read(self, definition: Definition, section: str, entry: Entry) -> None:
        """What its name suggests is read before its first entry, which so outranks it."""
        if entry is self.entries.of.get(definition, (None,))[0]:
            for guess in self.entries.library.guesses.get(definition, ()):
                self._read_entry(definition, section, guess)
            for edit in definition.edits:
                edit.futile = ""
        self._read_entry(definition, section, entry)

    def _read_entry(self, definition: Definition, section: str, entry: Entry) -> None:
        self._source, self._trail, self.defining, raw = entry.source, entry.trail, definition.entity, entry.raw
        vocabulary = self.world.vocabulary
        keys = vocabulary.keys("characters" if definition.entity.section == "characters" else section)
        if not isinstance(raw, dict) or (section in vocabulary.sections and vocabulary.sections[section].is_bare):
            short = vocabulary.sections[section].short if section in vocabulary.sections else "description"
            if short == "description" and not isinstance(raw, str | list):
                self.fault(str(expected("a description in quotes, or an object in braces", raw)))
                return
            self._guarded(lambda: self._read_key(definition, keys, short, raw))
            return
        seen = set()
        for written, value in raw.items():
            key, self._trail = written.strip().lower(), (*entry.trail, written)
            if key in seen:
                self.fault(f"{quote(written)} is given twice.", at_key=True)
            elif key in _PARENTS and definition is self.world.root.definition:
                self.fault(f"{quote(written)} is not a key here: only definitions inherit.", at_key=True)
            elif value is not None and key[:1] != "$" and key not in _PARENTS:
                try:
                    if key in WHOLE_KEYS and (value := rewritten(self.entries, definition, entry, key, value)) is None:
                        continue
                    self._read_key(definition, keys, key, value)
                except Invalid as error:
                    self.fault(str(error))
            seen.add(key)

    def _read_key(self, definition: Definition, keys: Any, key: str, raw: Any) -> None:
        operator = key[0] if key[:1] in OPERATORS else MERGE
        name = key.removeprefix(operator)
        field = keys.get(self.world.vocabulary.displaced.get(name, name) if self.in_library else name)

        def edit(operator: str, key: str, value: Any, *steps: str | int) -> None:
            definition.edits.append(Edit(operator, key, value, field, self._source, (*self._trail, *steps)))

        if name == "tags" and operator in (MERGE, REPLACE, REMOVE):
            if operator == REPLACE:
                edit(REPLACE, TAG, None)
            for at, tag in enumerate(_WORDS.read(raw, self)):
                self.note_tag(tag)
                edit(REMOVE, TAG, tag, at) if operator == REMOVE else edit(MERGE, TAG + tag, True, at)
        elif name == "variables" and operator != REMOVE:
            for variable, value in (Table(_NUMBER) if operator in (ADD, SCALE) else _VARIABLES).read(raw, self).items():
                self.variables.setdefault(variable, []).append(value)
                self._claim(variable)
                edit(operator, VARIABLE + variable, value, variable)
        elif field is None or field.shape is None:
            self.fault(self._unknown_key(name, keys), at_key=True)
        elif operator == REMOVE:
            for at, label in enumerate([True] if raw is True else _WORDS.read(raw, self)):
                in_full = SHORT_DIRECTIONS.get(str(label)) if field is Location.exits else None
                edit(REMOVE, field.key, in_full or label, at)
        elif operator in (ADD, SCALE):
            edit(operator, field.key, _NUMBER.read(raw, self))
        else:
            value = field.shape.read_patch(raw, self)
            edit(operator, field.key, not value if isinstance(field, Tag) and name == field.opposite else value)

    def note_tag(self, tag: str) -> None:
        self.tags.add(tag)
        self._claim(tag)

    def _claim(self, name: str) -> None:
        if not self.in_library:
            self.world.vocabulary.give_up(name)

    @property
    def in_library(self) -> bool:
        return self._source.is_library

    def is_authored(self, like: Entity) -> bool:
        return any(not entry.source.is_library for entry in self.entries.of.get(like.definition, ())[:1])

    def _unknown_key(self, name: str, keys: Any) -> str:
        known = [*(key for key, field in keys.items() if field.shape is not None), "is", "tags", "variables"]
        homes = [one for one, fields in self.world.vocabulary.fields.items() if name in fields and fields[name].shape]
        if (meant := _USUAL_GUESSES.get(name)) in known:
            hint = f' Try "{meant}".'
        elif name in _PLACING:
            hint = ' To place it, name it in the "contains" of its place.'
        elif homes:
            hint = f" It belongs in {' or '.join(homes)}."
        else:
            hint = suggest(name, known) or ' "questbus schema" lists the keys.'
        return f"{quote(name)} is not a key here.{hint}"

    def run_task(self) -> bool:
        """False if there is none left."""
        if not (waiting := self.tasks or self.last_tasks):
            # Whatever is read after this is in no file, and so is not the library's.
            self._source, self._trail = Source("", None), ()
            return False
        task, self._source, self._trail, self.defining = waiting.popleft()
        self._guarded(task)
        return True

    def _guarded(self, task: Callable[[], object]) -> None:
        try:
            task()
        except Invalid as error:
            if isinstance(error, Idle) and self._source.format == 1:
                self.warn(error.__str__)
            else:
                self.fault(str(error))

    def child(self, shape: Shape[T], raw: Any, step: str | int) -> T | None:
        outer, self._trail = self._trail, (*self._trail, step)
        try:
            return shape.read(raw, self)
        except Invalid as error:
            self.fault(str(error))
            return None
        finally:
            self._trail = outer

    def fault(self, message: str, *steps: str | int, at_key: bool = False) -> None:
        # An empty message stands for a fault that is already recorded.
        if message:
            self.faults.append(self._source.fault((*self._trail, *steps), message, at_key=at_key))

    def warn(self, doubt: Callable[[], str]) -> None:
        source, trail = self._source, self._trail
        self.warnings.append(lambda: source.fault(trail, message) if (message := doubt()) else None)

    def where(self) -> Callable[[], str]:
        return partial(self._source.where, self._trail)

    def later(self, task: Callable[[], object]) -> None:
        self.tasks.append((task, self._source, self._trail, self.defining))

    def last(self, task: Callable[[], object]) -> None:
        self.last_tasks.append((task, self._source, self._trail, self.defining))

    def when_needed(self, task: Callable[[], object], sentence: str) -> Callable[[], None]:
        # What a sentence takes from the shelf must be in the world from the start.
        if not self.in_library or may_recall(sentence, self.entries, self.world.vocabulary):
            self.last(task)
            return _nothing
        waiting = Waiting((task, self._source, self._trail, self.defining), self._run_alone)
        self.warnings.append(waiting.fault)
        return waiting

    def _run_alone(self, task: Task) -> list[Fault]:
        """With the tasks that it sets, and whatever else is in hand left as it was."""
        outer = self.tasks, self.last_tasks, self.faults, self._source, self._trail, self.defining
        faults: list[Fault] = []
        self.tasks, self.last_tasks, self.faults = deque([task]), deque(), faults
        while self.run_task():
            pass
        self.tasks, self.last_tasks, self.faults, self._source, self._trail, self.defining = outer
        return faults

    def entity(self, name: str, sections: Sequence[str], *, placing: bool = False) -> Entity:
        key, tables = key_of(name), self.entries.definitions
        for section in sections:
            definition = self.entries.library.recall(section, key) if section in SHELVED else tables[section].get(key)
            if definition is not None:
                self._take_up(definition)
                break
        else:
            if "things" not in sections and "characters" in sections and (person := self._named_person(name)):
                return person
            if "things" not in sections or not key:
                known = [one.values["name"] for section in sections for one in tables[section].values()]
                known += (key for section in sections for key in self.entries.library.shelf.get(section, ()))
                what = " or ".join(_SINGULARS.get(section, section.removesuffix("s")) for section in sections)
                raise Invalid(f"No {what} is called {quote(name)}.{suggest(name, known)}")
            if key[0] in OPERATORS and key[1:] in tables["things"]:
                raise Invalid(f"A list takes no {quote(key[0])} on an entry. Name {quote(name[1:])} again to add more.")
            definition = tables["things"][key] = Definition("things", name.strip())
            self.implied[definition] = Entry(self._source, self._trail, {})
            self.entries.of[definition], self.unplaced[definition] = [self.implied[definition]], []
            self.admit(definition)
        kind = tables["kinds"].get(key)
        if placing or (kind is not None and kind not in self.entries.library.readings):
            self.unplaced.pop(definition, None)
        elif definition in self.unplaced:
            self.unplaced[definition].append(Entry(self._source, self._trail, name))
        return definition.entity

    def counted(self, name: str) -> tuple[str, int]:
        return (name, 1) if self._source.format == 1 else self.entries.library.counted(name)

    def _named_person(self, name: str) -> Entity | None:
        """One who is only named among a place's contents can own, lead or be followed: the first that is placed."""
        if self._source.format == 1 or self.defining is self.world.root or not key_of(name):
            return None
        known = self.entries.definitions["things"].get(key_of(name))
        if known is None and not self.entries.library.names_a_character(name):
            return None
        person = self.entity(name, ("things",))
        if person.section != "characters":
            return None
        self.entries.individuals.add(person.definition)
        return person

    def local(self, name: str, raw: Any, kind: str) -> Entity:
        entry, owner = Entry(self._source, (*self._trail, name), raw), self.defining.definition
        (name, *aliases), entries = piece_of(self.entries, owner, name) or Piece(name.split("|"), [entry])
        definition = Definition("things", f"{owner.path}/{name}", {"name": name})
        known = self.entries.definitions["things"].setdefault(definition.key, definition)
        if known is not definition:
            return known.entity
        extras = {"is": kind, **({"aliases": aliases} if aliases else {})}
        self.entries.of[definition] = [entries[0]._replace(raw=extras), *entries]
        self.entries.locals.add(definition)
        return self.admit(definition)

    def quality(self, name: str) -> str:
        key = key_of(name)

        def confirm() -> None:
            self.recall(key)
            names = Names(self, {})
            if not (names.is_attribute(key) or names.definition(key)):
                raise names.unknown(key)

        self.last(confirm)
        return key

    def script(self, kind: type[T], raw: Any, roles: Sequence[str]) -> T:
        made: Any
        if kind is Prose and isinstance(raw, str) and "{" not in raw and raw.isprintable():
            made = Plain(raw)
        else:
            made = _COMPILERS[kind](raw, Names(self, dict.fromkeys(roles, False)))
        self.world.scripts.setdefault((made.sort, repr(made.source)), made)
        script: T = made
        return script
