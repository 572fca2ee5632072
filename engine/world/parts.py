"""Pieces of a definition that play remembers though they are no entities: a rule, a quest's stage, a topic.

Play keeps them under whatever key is handy, such as a number or a digest. A save also keeps what each one was, so that
after an edit to the packs it can be told which is which.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from .reading import Script
from .words import key_of

if TYPE_CHECKING:
    from .definition import Definition
    from .entity import Entity


class Part(NamedTuple):
    # What a player is told if it cannot be found again, such as 'the topic "work"'.
    label: str
    # What its author calls it, the chief name first.
    names: tuple[str, ...]
    # Any one of these, found again or misspelt, is enough to know it by. The most telling come first.
    signs: tuple[str, ...]

    @classmethod
    def of(cls, label: str, names: Iterable[str], *signs: Any) -> Part:
        """A sign is words, a script or plain data. An empty one is left out."""
        texts = (sign.source if isinstance(sign, Script) else sign for sign in signs)
        flat = (text if isinstance(text, str) else _flat(text) for text in texts if text)
        return cls(label, tuple(key_of(name) for name in names if name), tuple(map(key_of, flat)))


def _flat(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, sort_keys=True, default=lambda script: script.source)


class Follow(Protocol):
    def __call__(self, owner: Entity, key: Any) -> Any:
        """The key that this part of `owner` has now. None if it has gone, which the player is then told."""

    def had(self, owner: Entity) -> Iterable[Any] | None:
        """The keys that its parts had. None if the save does not say."""


class Parts(NamedTuple):
    """Declares one sort of part. Discovery finds it."""

    name: str
    # A definition's parts, by the key that play keeps them under: a string or a number.
    listing: Callable[[Definition], Mapping[Any, Part]]
    # After an edit, rewrites what one entity remembers. It is called for each that the save holds.
    carry: Callable[[Entity, Follow], None]


def rekey(entity: Entity, prefix: str, follow: Callable[[str], str | None]) -> None:
    """Carry over the values that are stored under a prefix and a part's key. One whose part has gone waits for it."""
    found = {key[len(prefix) :]: value for key, value in entity.own.items() if key.startswith(prefix)}
    moved = {old: new for old in found if (new := follow(old)) not in (None, old)}
    for old in moved:
        entity.set(prefix + old, entity.definition.values.get(prefix + old))
    for old, new in moved.items():
        entity.set(f"{prefix}{new}", found[old])
