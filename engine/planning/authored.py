"""What an author wrote, apart from what every game takes from `core`."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from ..packs.edits import Edit
from ..packs.loading import Loaded
from ..world.definition import Definition


class Authored:
    def __init__(self, loaded: Loaded) -> None:
        self.loaded, self.world, self.variables = loaded, loaded.world, loaded.reader.variables
        self._core = {id(source) for source in loaded.packs[0].sources}
        self.definitions = [one for section in self.world.definitions.values() for one in section.values()]

    def edits(self, definition: Definition) -> list[Edit]:
        """Its own, and those that it inherits."""
        return [edit for one in definition.lineage for edit in one.edits if id(edit.source) not in self._core]

    def own_edits(self, definition: Definition) -> list[Edit]:
        """Without what `standard` gives by default."""
        return [edit for edit in self.edits(definition) if not edit.source.is_library]


def leaves(value: Any) -> Iterator[Any]:
    """The entities, scripts, words and numbers that a value is made of."""
    if isinstance(value, Struct):
        value = astuple(value)
    elif isinstance(value, Mapping):
        value = tuple(value.items())
    if isinstance(value, tuple | list | frozenset):
        for part in value:
            yield from leaves(part)
    elif value is not None:
        yield value
