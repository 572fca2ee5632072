"""Tells which of a definition's parts is which, after an edit: by what each is, and not by where it stands."""

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import SequenceMatcher
from typing import Any

from ..systems.land.structures import BUILDABLE
from ..world import Entity, World
from ..world.definition import Definition
from ..world.parts import Part, Parts
from ..world.vocabulary import ABSTRACT
from ..world.words import fold

# For each sort of part, by the path of each definition that has any: the key, label, names and signs of each.
Outline = dict[str, dict[str, list[Any]]]
Listing = Mapping[Any, Part]

_WORD = re.compile(r"\w+")
# Past this many pairs, parts that share nothing exactly are not searched for misspellings.
_MOST_PAIRS = 2500


def _owners(world: World) -> list[Definition]:
    everything = (one for named in world.definitions.values() for one in named.values())
    return [one for one in everything if one.section not in ABSTRACT or one.values.get(BUILDABLE.key)]


def outline_of(world: World) -> Outline:
    owners = _owners(world)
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
        self._gained: dict[Definition, Listing] | None = None
        self.lost: list[str] = []
        # For a save with no outline: what has been worked out in some other way.
        self.known: Mapping[tuple[Entity, Any], Any] = {}

    def had(self, owner: Entity) -> Listing | None:
        return self._had_at(owner.definition.path)

    def _had_at(self, path: str) -> Listing | None:
        if self._outline is not None and path not in self._had:
            rows = self._outline.get(path, ())
            self._had[path] = {key: Part(label, tuple(names), tuple(signs)) for key, label, names, signs in rows}
        return self._had.get(path)

    def __call__(self, owner: Entity, key: Any) -> Any:
        old = self.had(owner)
        if old is None:
            new = self._parts.listing(owner.definition)
            found = key if key in new else match({key: Part.of("", [str(key)], str(key))}, new).get(key)
            found = self.known.get((owner, key), found)
            if found is None and not self._is_anywhere(owner.world, key):
                # A number or a digest would tell the player nothing.
                which = "" if re.fullmatch(r"\d+|[0-9a-f]{12}", str(key)) else f' ("{key}")'
                self._lose(f"one of the {self._parts.name}{which}", owner)
            return found
        if key not in old:
            # As a variable of the world that was set on a character; or a part that went in an earlier edit.
            root = owner.world.root
            return self(root, key) if key in (self.had(root) or ()) else key if isinstance(key, str) else None
        matches = self._matches_of(owner.definition)
        if key not in matches:
            self._lose(old[key].label, owner)
        return matches.get(key)

    def _matches_of(self, owner: Definition) -> dict[Any, Any]:
        if owner.path not in self._matches:
            self._matches[owner.path] = self._match(self._had_at(owner.path) or {}, self._parts.listing(owner))
        return self._matches[owner.path]

    def moved(self, owner: Entity, key: Any) -> list[tuple[Definition, Any]]:
        """The others that have gained a part which this owner has lost, each with its key for it."""
        old = self.had(owner)
        if old is None or key not in old or key in self._matches_of(owner.definition):
            return []
        if self._gained is None:
            self._gained = {}
            for one in _owners(owner.world):
                if listing := self._parts.listing(one):
                    kept = set(self._matches_of(one).values())
                    self._gained[one] = {new: part for new, part in listing.items() if new not in kept}
        # The last sign is only a likeness of form, which is too little to go by between owners.
        lost = {key: old[key]._replace(signs=old[key].signs[:-1])}
        found = ((one, self._match(lost, gained)) for one, gained in self._gained.items())
        return [(one, matches[key]) for one, matches in found if matches]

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
