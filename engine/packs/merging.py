"""Makes each definition whole from the edits of its lineage."""

from typing import Any

from ..systems.land.structures import BUILDABLE
from ..world import Entity, World
from ..world.definition import Definition
from ..world.fields import TAG, UNTIL_MOVED
from ..world.traits import CLOSED, MATERIAL, OPENABLE, PLURAL
from .edits import OWN_KEYS
from .entries import BASE_KINDS

Lineage = tuple[Definition, ...]


def _is_left_open(lineage: Lineage) -> bool:
    """Whether an author has opened what would be shut, which can then be shut again. Format 1 lost its lid."""
    edits = [edit for one in lineage for edit in one.edits if edit.key == CLOSED.key]
    is_authored = bool(edits) and edits[-1].source.format > 1 and not edits[-1].source.is_library
    return is_authored and any(edit.written is True for edit in edits[:-1])


class Merger:
    def __init__(self, world: World) -> None:
        self._world = world
        # Most definitions share their ancestors, which are then played only once.
        self._inherited: dict[Lineage, tuple[dict[str, Any], frozenset[str]]] = {}
        fields = [field for section in world.vocabulary.fields.values() for field in section.values()]
        self._implications = {
            field.key: {TAG + tag: True for tag in field.implies} | {one.key: to for one, to in field.brings.items()}
            for field in fields
            if field.implies or field.brings
        }
        self._lapsing = list(dict.fromkeys(one.key for one in fields if one.shape and one.key[0] == UNTIL_MOVED))

    def merge(self, definition: Definition) -> None:
        self._merge(definition, self._with_material(definition.lineage, definition.section)[:-1])
        if definition.section == "kinds" and definition.values.get(BUILDABLE.key):
            # A kind that can be built stands in the world itself, and must be as a thing of that kind would be.
            base = self._world.definitions["kinds"][BASE_KINDS["things"]]
            lineage = tuple(dict.fromkeys((base, *definition.lineage)))
            self._merge(definition, self._with_material(lineage, "things")[:-1])

    def _merge(self, definition: Definition, ancestors: Lineage) -> None:
        if ancestors not in self._inherited:
            inherited: dict[str, Any] = {}
            for edit in (edit for ancestor in ancestors for edit in ancestor.edits if edit.key not in OWN_KEYS):
                edit.play(inherited, self._world)
            self._inherited[ancestors] = inherited, frozenset(ancestor.key for ancestor in ancestors)
        inherited, kinds = self._inherited[ancestors]
        values = {**inherited, "name": definition.values["name"]}
        # A thing that takes the kind of its own name is the same word, and so has the same plural.
        namesakes = (ancestor for ancestor in ancestors if ancestor.key == definition.key)
        for edit in (*(edit for one in namesakes for edit in one.edits if edit.key == PLURAL.key), *definition.edits):
            edit.play(values, self._world)
        if values.get(CLOSED.key) is False and _is_left_open((*ancestors, definition)):
            values.setdefault(OPENABLE.key, True)
        stated = [key for key in values if key in self._implications and values[key]]
        while stated:
            for key, value in self._implications.get(stated.pop(), {}).items():
                if key not in values:
                    values[key] = value
                    stated.append(key)
        definition.lapsing = tuple([key for key in self._lapsing if key in values])
        definition.values, definition.lineage = values, (*ancestors, definition)
        definition.kinds = kinds | {definition.key}

    def _with_material(self, lineage: Lineage, section: str) -> Lineage:
        """The last material named comes before the kinds, so that what a thing is outranks what it is made of."""
        if section not in ("things", "characters", "locations"):
            return lineage
        edits = [edit for one in lineage for edit in one.edits if edit.key == MATERIAL.key]
        if not edits or not isinstance(edits[-1].value, Entity):
            return lineage
        made_of = edits[-1].value.definition.lineage
        rest = tuple(one for one in lineage if one.section != "materials")
        return (*rest[:1], *made_of, *rest[1:]) if len(rest) > 1 else (*made_of, *rest)
