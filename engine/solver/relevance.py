"""Which things and verbs a pack's story turns on. This only orders the search, so a wrong guess loses nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..bus import Action, Event
from ..bus.bounds import Bound
from ..script.rules import Rule, Trigger
from ..script.verbs import PackAction
from ..world import Entity, Prose
from ..world.definition import Definition
from ..world.fields import TAG, VARIABLE
from ..world.reading import Script
from ..world.traits import BURNING, CONTAINS, DARK, GLOWING, MATERIAL, NAMING_KEYS, SCENERY
from ..world.words import key_of
from .authored import Authored, leaves
from .goals import Aim

_WORD = re.compile(r"\w[\w'’-]*")
_LONGEST_NAME = 5
_PROSE_KEYS = frozenset(("say", "refuse", "text", "name", "win", "lose"))
_DESCRIBING = frozenset((CONTAINS.key, SCENERY.key, MATERIAL.key, *NAMING_KEYS))


class Relevance:
    """A thing matters if it has a script, names or is named by something else, or starts around one that matters."""

    def __init__(self, authored: Authored, aim: Aim, bounds: Sequence[Bound]) -> None:
        self._means = [bound.means for bound in bounds if bound.means is not None]
        self._triggers: list[Trigger] = []
        self._sentences = [key_of(sentence) for sentence in aim.sentences]
        self._linked: set[Definition] = set()
        # Those with scripts of their own.
        self.scripted: set[Definition] = set()
        self._has_dark = False
        # For a quest, the rest of the story is only a distraction.
        self._focus = (
            {aim.player.definition.base, *_bearing_on(aim.quest.definition, authored)}
            if aim.quest is not None
            else None
        )
        for definition in authored.definitions:
            self._read(definition, authored)
        # Every run of words in a script that could be a name.
        self.names = {name for sentence in self._sentences for name in runs_of(sentence)}
        self._known: dict[Definition, bool] = {}
        self._uses: dict[Definition, tuple[str, ...]] = {}
        things = [one for one in authored.world.entities.values() if one.exists and self._is_named(one)]
        self._holders = {holder for thing in things for holder in thing.ancestors()}

    def _read(self, definition: Definition, authored: Authored) -> None:
        for edit in authored.edits(definition):
            self._has_dark |= edit.key == DARK.key
            for leaf in () if edit.key in _DESCRIBING else leaves(edit.value):
                if isinstance(leaf, Entity):
                    if self._is_in_focus(definition) or definition.section == "locations":
                        self._linked.update((leaf.definition.base, definition))
                elif not self._is_in_focus(definition):
                    continue
                elif isinstance(leaf, Script) and not isinstance(leaf, Prose):
                    self.scripted.add(definition)
                    self._sentences += sentences_in(leaf.source)
                    self._triggers += leaf.on if isinstance(leaf, Rule) else ()
                elif isinstance(leaf, str) and definition.section not in ("things", "kinds", "verbs"):
                    self._sentences.append(key_of(leaf))

    def _is_in_focus(self, definition: Definition) -> bool:
        return self._focus is None or definition in self._focus

    def _is_named(self, entity: Entity) -> bool:
        definition = entity.definition.base
        if definition not in self._known:
            self._known[definition] = (
                (entity.section != "things" and (entity.section == "locations" or self._is_in_focus(definition)))
                or definition in self.scripted
                or not self._linked.isdisjoint(definition.lineage)
                or not self.names.isdisjoint((*definition.kinds, *definition.tags))
            )
        return self._known[definition]

    def matters(self, entity: Entity) -> bool:
        return self._is_named(entity) or entity in self._holders

    def uses(self, thing: Entity) -> tuple[str, ...]:
        """What it is good for as a tool. One thing for each use is worth carrying."""
        if thing.definition not in self._uses:
            self._uses[thing.definition] = tuple(use for means in self._means for use in means(thing))
        is_light = self._has_dark and (thing[BURNING] or thing[GLOWING])
        return (*self._uses[thing.definition], "light") if is_light else self._uses[thing.definition]

    def is_asked_about(self, key: str) -> bool:
        """Whether a script may read the value under this stored key."""
        return key[0] == VARIABLE or key.removeprefix(TAG) in self.names

    def has_rules_for(self, kind: type[Event]) -> bool:
        is_new = issubclass(kind, PackAction) and any(one.path == f"verbs/{kind.verb}" for one in self.scripted)
        return is_new or any(one.kind is not Action and one.covers(kind) for one in self._triggers)

    def literals(self, kind: type[Event], slot: str) -> list[str]:
        """The words or numbers that scripts expect in a slot that takes anything, such as a password."""
        compared = re.compile(rf"\b{slot} *(?:is not|is|[!=<>]?=|[<>]) *(?:'([^']+)'|(\w+(?: (?!and\b|or\b)\w+)*))")
        found = [quoted or bare for sentence in self._sentences for quoted, bare in compared.findall(sentence)]
        found += [str(int(word) + 1) for word in found if word.isdecimal()]
        return list(dict.fromkeys((*found, *(one.name for one in self._triggers if one.name and one.covers(kind)))))


def _bearing_on(quest: Definition, authored: Authored) -> set[Definition]:
    """The quest, what it names, and whatever has scripts that name the quest, those things or its variables."""
    words = {one: _names_in(one, authored) for one in authored.definitions}
    named = {one for one in words if one.key in words[quest] and one.section in ("things", "characters")}
    wanted = {quest.key, *(one.key for one in named), *words[quest].intersection(authored.variables)}
    return {quest, *named, *(one for one in words if one.section != quest.section and words[one] & wanted)}


def _names_in(definition: Definition, authored: Authored) -> set[str]:
    names = set()
    for leaf in (
        leaf for edit in authored.edits(definition) if edit.key not in _DESCRIBING for leaf in leaves(edit.value)
    ):
        if isinstance(leaf, Entity):
            names.add(leaf.definition.key)
        elif isinstance(leaf, Script) and not isinstance(leaf, Prose):
            names.update(name for sentence in sentences_in(leaf.source) for name in runs_of(sentence))
    return names


def sentences_in(source: Any, *, every: bool = False) -> Iterator[str]:
    """Those of a script that may hold names. What looks like prose is left out, unless `every` is wanted."""
    if isinstance(source, str):
        if every or not source.endswith((".", "!", "?")):
            yield key_of(source)
    elif isinstance(source, list):
        for part in source:
            yield from sentences_in(part, every=every)
    elif isinstance(source, dict):
        for key, part in source.items():
            if every or key not in _PROSE_KEYS:
                yield from sentences_in([key, part] if every or "." in key else part, every=every)


def runs_of(sentence: str, longest: int = _LONGEST_NAME) -> Iterator[str]:
    words = _WORD.findall(sentence)
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + longest) + 1):
            yield " ".join(words[start:end]).rstrip("'")
