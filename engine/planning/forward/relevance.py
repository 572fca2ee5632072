"""Which things and verbs a pack's story turns on. This only orders the search, so a wrong guess loses nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...bus import Action, Event
from ...bus.bounds import Bound
from ...script.rules import Rule, Trigger
from ...script.verbs import PackAction
from ...world import Effects, Entity, Prose
from ...world.definition import Definition
from ...world.entity import NAMING_KEYS
from ...world.fields import TAG, VARIABLE
from ...world.reading import Script
from ...world.traits import BURNING, CONTAINS, DARK, GLOWING, MATERIAL, SCENERY
from ...world.words import key_of
from ..aims import Aim
from ..authored import Authored, leaves
from ..clauses import runs_of

_PROSE_KEYS = frozenset(("say", "refuse", "text", "name", "win", "lose"))
_DESCRIBING = frozenset((CONTAINS.key, SCENERY.key, MATERIAL.key, *NAMING_KEYS))


class Relevance:
    """A thing matters if it has a script, names or is named by something else, or starts around one that matters."""

    def __init__(self, authored: Authored, aim: Aim, bounds: Sequence[Bound]) -> None:
        self._means = [bound.means for bound in bounds if bound.means is not None]
        self.perils = {field.key for bound in bounds for field in bound.perils}
        self._triggers: list[Trigger] = []
        self._sentences = [key_of(sentence) for sentence in aim.sentences]
        self._linked: set[Definition] = set()
        # Those with scripts of their own.
        self.scripted: set[Definition] = set()
        self._has_dark = False
        # For a quest, the rest of the story is only a distraction.
        self._focus = _Focus.of(aim.quest.definition, authored) if aim.quest is not None else None
        self.quest = aim.quest
        self._linked.add(aim.player.definition.base)
        for definition in authored.definitions:
            self._read(definition, authored)
        # Every run of words in a script that could be a name.
        self.names = {name for sentence in self._sentences for name in runs_of(sentence)}
        self._known: dict[Definition, bool] = {}
        self._uses: dict[Definition, tuple[str, ...]] = {}
        things = [one for one in authored.world.entities.values() if one.exists and self._is_named(one)]
        self._holders = {holder for thing in things for holder in thing.ancestors()}

    def _read(self, definition: Definition, authored: Authored) -> None:
        for edit in authored.own_edits(definition):
            self._has_dark |= edit.key == DARK.key
            for leaf in () if edit.key in _DESCRIBING else leaves(edit.value):
                if isinstance(leaf, Entity):
                    if self._focus is None or definition.section == "locations":
                        self._linked.update((leaf.definition.base, definition))
                elif self._focus is not None and leaf not in self._focus.scripts:
                    continue
                elif isinstance(leaf, Script) and not isinstance(leaf, Prose):
                    self.scripted.add(definition)
                    self._sentences += sentences_in(leaf.source)
                    self._triggers += leaf.on if isinstance(leaf, Rule) else ()
                elif isinstance(leaf, str) and definition.section not in ("things", "kinds", "verbs"):
                    self._sentences.append(key_of(leaf))

    def is_central(self, entity: Entity) -> bool:
        """Whether the quest in view is about it, or about something inside it."""
        return self._focus is not None and any(map(self._is_cast, (entity, *entity.descendants())))

    def _is_cast(self, entity: Entity) -> bool:
        return self._focus is not None and not self._focus.cast.isdisjoint(entity.definition.lineage)

    def _is_named(self, entity: Entity) -> bool:
        definition = entity.definition.base
        if definition not in self._known:
            self._known[definition] = (
                entity.section == "locations"
                or (entity.section != "things" and self._focus is None)
                or definition in self.scripted
                or self._is_cast(entity)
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


class _Focus(NamedTuple):
    """What a quest waits for, the scripts that name it or those things or variables, and the owners of the scripts."""

    cast: set[Definition]
    scripts: list[Script]

    @classmethod
    def of(cls, quest: Definition, authored: Authored) -> "_Focus":
        # Its effects are rewards, which come too late to help.
        scripts = [one for one in _scripts_of(quest, authored) if not isinstance(one, Effects)]
        words = {name for script in scripts for name in _names_in(script)}
        cast = {one for one in authored.definitions if one.key in words and one.section in ("things", "characters")}
        things = [one for one in cast if one.section == "things"]
        wanted = {quest.key, *(one.key for one in things), *words.intersection(authored.variables)}
        for owner in (one for one in authored.definitions if one.section != quest.section):
            if found := [one for one in _scripts_of(owner, authored) if not wanted.isdisjoint(_names_in(one))]:
                cast.add(owner)
                scripts += found
        return cls(cast, scripts + [one for thing in things for one in _scripts_of(thing, authored)])


def _scripts_of(definition: Definition, authored: Authored) -> list[Script]:
    found = (
        leaf for edit in authored.own_edits(definition) if edit.key not in _DESCRIBING for leaf in leaves(edit.value)
    )
    return [leaf for leaf in found if isinstance(leaf, Script) and not isinstance(leaf, Prose)]


def _names_in(script: Script) -> Iterator[str]:
    return (name for sentence in sentences_in(script.source) for name in runs_of(sentence))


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
                is_name = every or "." in key or not isinstance(part, list | dict)
                yield from sentences_in([key, part] if is_name else part, every=every)
