"""A key fits the lock that it is named for."""

from ...systems.items.keys import KEY
from ...world.definition import Definition
from ...world.traits import LOCKED, OPENABLE
from .library import Library
from .phrases import OF, phrase_of, split

_KIND = "key"
_FOR = (OF, "to", "for")


def fit_keys(library: Library) -> None:
    """Only among things that were known by their names, and whose authors named no key."""
    things = [one for one in library.readings if one.section == "things"]
    given = {one.values[KEY.key].definition for one in things if one.values.get(KEY.key)}
    keys = [one for one in things if _KIND in one.kinds and one not in given]
    if not keys:
        return
    locks = [one for one in things if one.values.get(OPENABLE.key) and KEY.key not in one.values]
    named: dict[str, list[Definition]] = {}
    for lock in locks:
        for word in set(_words(lock)):
            named.setdefault(word, []).append(lock)
    spare = []
    for key in keys:
        if not (fitted := _named_for(key, named, library)):
            spare.append(key)
        for lock in fitted:
            lock.values.setdefault(KEY.key, key.entity)
    # A game's one key is for its one lock.
    locked = [lock for lock in locks if lock.values.get(LOCKED.key) and KEY.key not in lock.values]
    if len(spare) == len(locked) == 1 and not library.readings[spare[0]].modifiers:
        locked[0].values[KEY.key] = spare[0].entity


def _named_for(key: Definition, named: dict[str, list[Definition]], library: Library) -> list[Definition]:
    """The locks that share most words with it. To share only "iron" or "old", a lock must start out locked."""
    phrase = phrase_of(_words(key))
    words = {*phrase.words[:-1], *(phrase_of(phrase.rest).words if phrase.link in _FOR else ())}
    scores: dict[Definition, int] = {}
    for word in words:
        is_telling = not (library.recall("materials", word) or library.glossary.changes("adjectives", word))
        for lock in named.get(word, ()):
            if is_telling or lock.values.get(LOCKED.key):
                scores[lock] = scores.get(lock, 0) + 1 + is_telling
    best = max(scores.values(), default=0)
    return [lock for lock, score in scores.items() if score == best]


def _words(thing: Definition) -> tuple[str, ...]:
    return split(thing.values["name"])
