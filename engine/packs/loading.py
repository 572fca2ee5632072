"""From packs to a world, or to every fault that stands in the way."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..narration.narrator import REWORDINGS
from ..script.expressions import Sentences
from ..script.names import Names
from ..script.verbs import VERBS, declare_event
from ..systems.talk.small_talk import DETAILS, TOLD
from ..world import Character, Condition, Entity, World, reserved
from ..world.definition import Definition
from ..world.reading import Invalid
from ..world.references import PLACED
from ..world.vocabulary import ABSTRACT, Vocabulary
from ..world.words import key_of, quote, suggest
from ..world.world import PLAYER
from .edits import MERGE
from .entries import Entries, Entry
from .faults import Fault, PackError
from .finding import Pack, PackSpec, find_packs
from .gc_pause import gc_paused
from .header import FORMAT, NEEDS
from .merging import Merger
from .naming.glossary import listed
from .naming.mentions import Mentions
from .populating import Populator
from .reader import PackReader

_STAND_IN = "Adventurer"


class Loaded(NamedTuple):
    world: World
    # In loading order, `core` first.
    packs: list[Pack]
    # Where each definition is written.
    entries: Entries
    # The things that are placed but not defined, with the first place that names each.
    implied: dict[Definition, Entry]
    # Placing a warning means scanning its file, so each is worked out only if it is asked for.
    warnings: list[Callable[[], Fault | None]]
    # It knows the packs' tags and variables, for a condition that is asked later.
    reader: PackReader

    def texts(self) -> list[str]:
        """Each file's data as one folded string, to look for words in."""
        return [key_of(str(source.data)) for pack in self.packs for source in pack.sources]

    @property
    def name(self) -> str:
        return self.world.root.name or self.packs[-1].name


def load(specs: Sequence[PackSpec], vocabulary: Vocabulary) -> Loaded:
    """Raises `PackError`."""
    with gc_paused():
        return _load(specs, vocabulary)


def _load(specs: Sequence[PackSpec], vocabulary: Vocabulary) -> Loaded:
    packs, faults = find_packs(specs)
    is_whole = all(any(fault in source.faults for pack in packs for source in pack.sources) for fault in faults)
    world, entries = World(vocabulary), Entries(vocabulary, faults)
    for pack in packs:
        for source in pack.sources:
            entries.gather(source)
    reader = PackReader(world, entries, faults)
    _define(reader)
    populator = Populator(world, entries, faults)
    populator.check()
    if not world.section("locations") and is_whole:
        faults.append(packs[-1].sources[0].fault((), 'A game needs a place, such as {"locations": {"Cell": {}}}.'))
    if not faults:
        populator.populate()
    if faults:
        # What an unreadable file would have defined is not reported as missing too.
        shown = (fault for fault in faults if is_whole or not _is_about_a_name(fault))
        raise PackError(sorted(set(shown)))
    return Loaded(world, packs, entries, reader.implied, reader.warnings, reader)


def read_condition(loaded: Loaded, text: str) -> Condition:
    """A condition that no pack holds, with the world as its `self`. Raises `Invalid`."""
    reader = loaded.reader
    condition = Sentences(text, Names(reader, {}))
    while reader.run_task():
        pass
    if reader.faults:
        message = reader.faults[0].message
        reader.faults.clear()
        raise Invalid(message)
    return condition


def _is_about_a_name(fault: Fault) -> bool:
    return (" is called " in fault.message or "to inherit from" in fault.message) and not fault.message.startswith(
        "No pack"
    )


def _define(reader: PackReader) -> None:
    world, entries, merger = reader.world, reader.entries, Merger(reader.world)
    root = world.root.definition
    for definition in list(entries.of):
        reader.admit(definition)
    # Settings come first: the limits and races in them decide what the rest may say.
    for wanted in (("settings",), ("pack", "world")):
        for section, entry in entries.of_world:
            if section in wanted:
                reader.read(root, section, entry)
        merger.merge(root)
    for field in (FORMAT, NEEDS):
        root.values.pop(field.key, None)
    if world[PLAYER] is None:
        root.values[PLAYER.key] = _stand_in(reader)
    if world[DETAILS] and world[TOLD]:
        _add_what_is_told(entries, Mentions(entries.library, world[TOLD]))
    _read_and_merge(reader, merger)
    for verb in world.section(VERBS.name):
        if not _adds_to_a_command(verb, entries.of[verb.definition]):
            entry = entries.of[verb.definition][0]
            reader.tasks.appendleft(
                (partial(declare_event, verb, is_stock=entry.source.is_library), entry.source, entry.trail, verb)
            )
    while reader.run_task():
        _read_and_merge(reader, merger)
    _patch_scenery_by_name(reader, merger)
    _find_loose_ends(reader)


def _add_what_is_told(entries: Entries, mentions: Mentions) -> None:
    defined = {name.rpartition(" ")[2] for section in ("things", "characters") for name in entries.definitions[section]}
    # The socket that a description tells of may be the beacon's other name.
    authored = (one for each in entries.of.values() for one in each if not one.source.is_library)
    defined |= {key_of(str(name)) for one in authored for _, raw, _ in one.values("aliases") for name in listed(raw)}
    for place in entries.definitions["locations"].values():
        if (more := mentions.of(place, entries.of[place], defined)) is not None:
            entries.of[place].append(more)
    for thing in (one for section in ("things", "characters") for one in entries.definitions[section].values()):
        if (written := entries.of.get(thing)) and (more := mentions.of_a_thing(thing, written, defined)) is not None:
            written.append(more)


def _patch_scenery_by_name(reader: PackReader, merger: Merger) -> None:
    """A thing that nothing places is the one piece of scenery of that name. In format 1, only a later pack's is."""
    entries = reader.entries
    pieces: dict[str, list[Definition]] = {}
    for piece in (one for one in entries.definitions["things"].values() if one.path.count("/") > 2):
        pieces.setdefault(key_of(piece.values["name"]), []).append(piece)
    for name, (piece, *others) in pieces.items():
        thing = entries.definitions["things"].get(name)
        if thing is None or others or (PLACED, thing.entity) in reader.memo or thing in reader.implied:
            continue
        later = {id(entry.source) for entry in entries.of[thing]}
        source = entries.of[piece][-1].source
        if (source.format > 1 or id(source) not in later) and not any(thing in one.lineage[:-1] for one in entries.of):
            trails = [entry.trail for entry in entries.of[thing]]
            piece.edits += [edit for edit in thing.edits if id(edit.source) in later and edit.trail[:2] in trails]
            merger.merge(piece)


def _adds_to_a_command(verb: Entity, entries: list[Entry]) -> bool:
    """Whether it only gives more words to a command of its name. If not, it is a verb of its own, and hides that."""
    word, keywords = verb.definition.key, verb.world.vocabulary.keywords
    if word in reserved.KEYWORDS or word not in keywords:
        return word in keywords
    authored = [entry for entry in entries if not entry.source.is_library]
    # A format 1 pack cannot have meant a command that the engine gained after it.
    if not keywords[word].__module__.startswith("questbus.") or all(entry.source.format > 1 for entry in authored):
        return all(
            isinstance(entry.raw, dict) and len(entry.raw) == len([*entry.values("aliases", "phrasings")]) > 0
            for entry in authored
        )
    return False


def _read_and_merge(reader: PackReader, merger: Merger) -> None:
    read = []
    while reader.unread:
        read.append(definition := reader.unread.popleft())
        for entry in reader.entries.of[definition]:
            reader.read(definition, definition.section, entry)
        if (first := reader.entries.of[definition][0].source).format == 1:
            for edit in definition.edits:
                edit.is_deep = edit.source is not first
    for definition in read:
        merger.merge(definition)


def _stand_in(reader: PackReader) -> Character:
    """The character that is made when no pack names the player."""
    characters, name = reader.entries.definitions["characters"], _STAND_IN
    while name.lower() in characters:
        name = f"New {name}"
    definition = characters[name.lower()] = Definition("characters", name)
    reader.entries.of[definition] = [Entry(reader.entries.of_world[0][1].source, (), {})]
    made = reader.admit(definition)
    assert isinstance(made, Character)
    return made


def _find_loose_ends(reader: PackReader) -> None:
    world, faults = reader.world, reader.faults
    things = reader.entries.definitions["things"].values()
    for mentions in reader.unplaced.values():
        for source, trail, name in mentions:
            hint = suggest(name, (one.values["name"] for one in things if one not in reader.unplaced))
            faults.append(source.fault(trail, f"No thing is called {quote(name)}: nothing defines or places it.{hint}"))
    futile = [(one, edit) for one in (world.root.definition, *reader.entries.of) for edit in one.edits if edit.futile]
    # An operator in a kind waits for something to inherit it.
    inherited = {ancestor for one in reader.entries.of for ancestor in one.lineage[:-1]} if futile else set()
    for definition, edit in futile:
        if (
            definition.section not in ABSTRACT
            or definition in inherited
            or len(definition.lineage) > 1
            or (len(reader.entries.of[definition]) > 1)
        ):
            faults.append(edit.fault(edit.futile))
    known = world.vocabulary.messages
    for edit in world.root.definition.edits:
        for name in edit.value if edit.key == REWORDINGS.key and edit.operator == MERGE else ():
            if name not in known:
                message = f"No message is named {quote(name)}.{suggest(name, known)}"
                faults.append(edit.source.fault((*edit.trail, name), message, at_key=True))
