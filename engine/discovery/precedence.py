"""A plug-in's names outrank any that the engine has gained since its first release, so that none stops loading."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from msgspec import Struct

from ..parsing import Command
from ..world import Field, Query, Relation, Tag, reserved
from ..world.vocabulary import Vocabulary, set_aside

_NAMED = (Field, Query, Relation)


def make_room(vocabulary: Vocabulary, plugged: Iterable[object]) -> None:
    """Set aside what the engine has under the names of these. The engine's own packs still find it."""
    for one in plugged:
        if isinstance(one, _NAMED) and one.name not in reserved.VALUES and one.name not in vocabulary.displaced:
            _displace_value(vocabulary, one.name)
        elif isinstance(one, type) and issubclass(one, Struct | Enum) and one.__name__ in vocabulary.types:
            ours = vocabulary.types.pop(one.__name__)
            ours.saved_as = alias = set_aside(one.__name__)  # type: ignore[attr-defined]
            vocabulary.types[alias] = ours


def _displace_value(vocabulary: Vocabulary, name: str) -> None:
    tables: list[dict[str, Any]] = [*vocabulary.fields.values(), vocabulary.queries, vocabulary.relations]
    for table in (table for table in tables if name in table):
        alias = vocabulary.displaced[name] = set_aside(name)
        ours = table[alias] = table.pop(name)
        # Saves hold the plug-in's values under the plain name. A tag is only a word, and can be shared.
        if isinstance(ours, Field) and not isinstance(ours, Tag) and not ours.key.endswith(alias):
            ours.key = ours.key.replace(name, alias)


def without_taken_words(ours: Iterable[type[Command]], plugged: Iterable[type[Command]]) -> list[type[Command]]:
    """The engine's commands, less the keywords and aliases that these have."""
    taken = {word.lower() for command in plugged for word in (command.keyword, *command.aliases)}
    taken -= reserved.KEYWORDS | reserved.ALIASES
    kept = (command for command in ours if command.for_authors or command.keyword.lower() not in taken)
    return [command if taken.isdisjoint(command.aliases) else _without(command, taken) for command in kept]


def _without(command: type[Command], words: set[str]) -> type[Command]:
    aliases = tuple(alias for alias in command.aliases if alias not in words)
    namespace = {"aliases": aliases, "__doc__": command.__doc__, "__module__": command.__module__}
    return type(command.__name__, (command,), namespace)
