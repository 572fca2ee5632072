"""Tells which of a definition's parts is which, after an edit: by what each is, and not by where it stands."""

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import SequenceMatcher
from typing import Any

from ..systems.land.structures import BUILDABLE
from ..world import Entity, World
from ..world.parts import Part, Parts
from ..world.vocabulary import ABSTRACT
from ..world.words import fold

# For each sort of part, by the path of each definition that has any: the key, label, names and signs of each.
Outline = dict[str, dict[str, list[Any]]]
Listing = Mapping[Any, Part]

_WORD = re.compile(r"\w+")
# Past this many pairs, parts that share nothing exactly are not searched for misspellings.
_MOST_PAIRS = 2500


def outline_of(world: World) -> Outline:
    everything = (one for named in world.definitions.values() for one in named.values())
    owners = [one for one in everything if one.section not in ABSTRACT or one.values.get(BUILDABLE.key)]
    return {
        name: {
            one.path: [[key, *part] for key, part in found.items()] for one in owners if (found := parts.listing(one))
        }
        for name, parts in world.vocabulary.parts.items()
    }


def match(old: Listing, new: Listing) -> dict[Any, Any]:
    """The new key of each old part that is still there. No two are given the same."""
    found: dict[Any, Any] = {}
    old, new = dict(old), dict(new)

    def pair(before: Any, after: Any) -> None:
        if before in old and after in new:
            found[before] = after
            del old[before], new[after]

    sure: tuple[Callable[[Part], Any], ...] = (lambda part: part.names[:1], lambda part: part.signs)
    for mark in sure:
        waiting: dict[Any, list[Any]] = {}
        for key, part in new.items():
            waiting.setdefault(mark(part), []).append(key)
        for key, part in list(old.items()):
            if mark(part) and waiting.get(mark(part)):
                pair(key, waiting[mark(part)].pop(0))
    is_few = len(old) * len(new) <= _MOST_PAIRS
    scores = [(_likeness(a, b, is_few), before, after) for before, a in old.items() for after, b in new.items()]
    for _, before, after in sorted((one for one in scores if one[0]), key=lambda one: one[0], reverse=True):
        pair(before, after)
    return found


def _likeness(old: Part, new: Part, is_thorough: bool) -> tuple[Any, ...]:
    names, signs = len({*old.names} & {*new.names}), len({*old.signs} & {*new.signs})
    if not (names or signs or (is_thorough and any(_is_slip(a, b) for a in old.signs for b in new.signs))):
        return ()
    before, after = (_WORD.findall(" ".join(part.signs)) for part in (old, new))
    return (
        names,
        signs,
        [sign in new.signs for sign in old.signs],
        SequenceMatcher(None, before, after).ratio() if is_thorough else 0,
    )


def _is_slip(old: str, new: str) -> bool:
    """Whether they differ only in punctuation and spelling. "red gem" is no slip for "blue gem", nor 12 for 13."""
    from rapidfuzz.distance import OSA

    before, after = _WORD.findall(fold(old)), _WORD.findall(fold(new))
    if len(before) != len(after):
        return "".join(before) == "".join(after)
    changed = [(a, b) for a, b in zip(before, after, strict=True) if a != b]
    return bool(before) and all(
        (a + b).isalpha() and len(a + b) > 5 and OSA.distance(a, b) <= 1 + len(a + b) // 16 for a, b in changed
    )


class Matcher:
    """The `Follow` for one sort of part."""

    def __init__(self, parts: Parts, outline: dict[str, list[Any]] | None, renames: Mapping[str, str]) -> None:
        """`outline` is None for a save that has none. `renames` are the old and new keys of definitions."""
        self._parts, self._outline, self._renames = parts, outline, renames
        self._renamed = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(renames, key=len, reverse=True)))})\b")
        self._matches: dict[str, dict[Any, Any]] = {}
        self._had: dict[str, Listing] = {}
        self.lost: list[str] = []

    def had(self, owner: Entity) -> Listing | None:
        path = owner.definition.path
        if self._outline is not None and path not in self._had:
            rows = self._outline.get(path, ())
            self._had[path] = {key: Part(label, tuple(names), tuple(signs)) for key, label, names, signs in rows}
        return self._had.get(path)

    def __call__(self, owner: Entity, key: Any) -> Any:
        old = self.had(owner)
        if old is None:
            new = self._parts.listing(owner.definition)
            found = key if key in new else match({key: Part.of("", [str(key)], str(key))}, new).get(key)
            if found is None and not self._is_anywhere(owner.world, key):
                self._lose(f'one of the {self._parts.name} ("{key}")', owner)
            return found
        if key not in old:
            # As a variable of the world that was set on a character; or a part that went in an earlier edit.
            root = owner.world.root
            return self(root, key) if key in (self.had(root) or ()) else key if isinstance(key, str) else None
        path = owner.definition.path
        if path not in self._matches:
            self._matches[path] = self._match(old, self._parts.listing(owner.definition))
        if key not in self._matches[path]:
            self._lose(old[key].label, owner)
        return self._matches[path].get(key)

    def _is_anywhere(self, world: World, key: Any) -> bool:
        return isinstance(key, str) and (
            key in world.vocabulary.own or key in self._parts.listing(world.root.definition)
        )

    def _match(self, old: Listing, new: Listing) -> dict[Any, Any]:
        """Both sides are read with the names of today, since prose may go on using a thing's old one."""
        return match(
            *({key: part._replace(signs=self._today(part.signs)) for key, part in side.items()} for side in (old, new))
        )

    def _today(self, signs: Iterable[str]) -> tuple[str, ...]:
        if not self._renames:
            return tuple(signs)
        return tuple(self._renamed.sub(lambda found: self._renames[found[0]], sign) for sign in signs)

    def _lose(self, label: str, owner: Entity) -> None:
        self.lost.append(label if owner is owner.world.root else f"{label} of {owner.name}")
