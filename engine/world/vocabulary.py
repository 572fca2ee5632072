"""Every name that a pack may use, gathered from the modules that declare them."""

import sys
from collections.abc import Iterable, Mapping
from copy import copy
from enum import Enum
from typing import Any

from msgspec import Struct

from . import reserved
from .entity import Entity
from .fields import PHYSICAL, TAG, VARIABLE, Field, Query, Relation, Section, Tag
from .parts import Parts
from .plot_owner import PlotOwner

# These sections hold what the physical ones inherit from, and so take the keys of all of them.
ABSTRACT = ("kinds", "materials")


class Vocabulary:
    def __init__(self) -> None:
        self.fields: dict[str, dict[str, Field[Any]]] = {}
        self.sections: dict[str, Section] = {}
        self.queries: dict[str, Query] = {}
        self.relations: dict[str, Relation] = {}
        self.parts: dict[str, Parts] = {}
        # The classes whose values a save can hold, by name.
        self.types: dict[str, type] = {}
        self.events: dict[str, type[Any]] = {}
        # Each message's name, and its standard wording.
        self.messages: dict[str, str] = {}
        # The commands written in Python, by their keywords in lower case.
        self.keywords: dict[str, type] = {}
        # The variables and tags of authors' packs, but for reserved words. They outrank a key or query of their name.
        self.own: set[str] = set()
        # The events of packs' own verbs. In authors' packs they outrank the engine's.
        self.verbs: dict[str, type[Any]] = {}
        # The engine's names for values that plug-ins have taken, each with the name that the engine's has instead.
        self.displaced: dict[str, str] = {}
        # The events of plug-ins, which authors' packs mean by their names; and those that the engine's packs mean.
        self.plugged_events: dict[str, type[Any]] = {}
        self.displaced_events: dict[str, type[Any]] = {}
        self._keys: dict[str, dict[str, Field[Any]]] = {}

    def copy(self) -> "Vocabulary":
        twin = copy(self)
        twin.events, twin.types, twin.own, twin.verbs = dict(self.events), dict(self.types), set(), {}
        twin.plugged_events, twin.displaced_events = dict(self.plugged_events), dict(self.displaced_events)
        return twin

    def learn(self, declarations: Iterable[object]) -> None:
        """Take note of whatever among these is a declaration. Two of one name are an error."""
        self._keys = {}
        for found in declarations:
            if not isinstance(found, (type, Field, tuple)):
                continue
            if isinstance(found, Field):
                for section in found.on:
                    claim(self.fields.setdefault(section, {}), found.name, found)
            elif isinstance(found, Section):
                claim(self.sections, found.name, found)
            elif isinstance(found, Query):
                claim(self.queries, found.name, found)
            elif isinstance(found, Relation):
                claim(self.relations, found.name, found)
            elif isinstance(found, Parts):
                claim(self.parts, found.name, found)
            elif isinstance(found, type) and issubclass(found, Entity):
                self.learn(vars(found).values())
            elif isinstance(found, type) and issubclass(found, Struct | Enum | PlotOwner):
                claim(self.types, found.__name__, found)

    def keys(self, section: str) -> Mapping[str, Field[Any]]:
        """The fields of a section's entities, by name; a tag is also under its opposite."""
        if section not in self._keys:
            sources = {"characters": ("things", section), "world": ("pack", "settings", section)}.get(
                section, (section,)
            )
            fields: dict[str, Field[Any]] = {}
            for source in ("*", *(reversed(PHYSICAL) if section in ABSTRACT else ()), *sources):
                fields |= self.fields.get(source, {})
            opposites = {one.opposite: one for one in fields.values() if isinstance(one, Tag) and one.opposite}
            self._keys[section] = fields | opposites
        return self._keys[section]

    def knows(self, name: str) -> bool:
        """Whether `look_up` could find this name on some entity, variables aside."""
        return name in self.queries or any(name in fields for fields in self.fields.values())

    def give_up(self, name: str) -> None:
        """An author's pack has a variable or a tag of this name."""
        if name not in reserved.VALUES:
            self.own.add(name)

    def field(self, entity: Entity, name: str) -> Field[Any] | None:
        return self.keys("characters" if entity.section == "characters" else entity.definition.section).get(name)

    def look_up(self, entity: Entity, name: str) -> Any:
        """A value by the name that a pack knows it by, or None. Only declared names are found, never Python's own."""
        if name in self.own:
            found = entity.get(VARIABLE + name)
            return entity.get(TAG + name) if found is None else found
        return self._declared(entity, name)

    def built_in(self, entity: Entity, name: str) -> Any:
        """As `look_up`, but what the engine means by the name comes first."""
        return self._declared(entity, self.displaced.get(name, name))

    def _declared(self, entity: Entity, name: str) -> Any:
        if name in self.queries:
            return self.queries[name].answer(entity)
        field = self.field(entity, name)
        if field is None:
            return entity.get(VARIABLE + name)
        return not entity[field] if isinstance(field, Tag) and name == field.opposite else entity[field]


def set_aside(name: str) -> str:
    return f"questbus_{name}"


def claim(table: dict[str, Any], name: str, found: object) -> None:
    if table.setdefault(name, found) is not found:
        raise TypeError(f"{name!r} is declared twice: as {_described(table[name])} and as {_described(found)}.")


def _described(found: object) -> str:
    """What a declaration is, and where a programmer will find it."""
    if isinstance(found, type):
        return f"{found.__module__}.{found.__qualname__}"
    # A module is moved to the end once it has run, so the one that declares a thing comes before any that import it.
    for module_name, module in list(sys.modules.items()):
        for name, value in list(getattr(module, "__dict__", {}).items()):
            inner = vars(value).values() if issubclass(type(value), type) else value if type(value) is list else ()
            if value is found or any(one is found for one in inner):
                return f"the {type(found).__name__} in {module_name}.{name}"
    return f"a {type(found).__name__}"
