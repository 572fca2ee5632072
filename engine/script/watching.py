"""Which waiting conditions may have changed, so that the rest cost a turn nothing.

A sentence lists what it reads: stored keys, and the sorts of thing whose whereabouts matter to it.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, TypeVar

from ..bus import AtRestChore, ConnectedEvent, Event, LoadedEvent
from ..systems.places.visits import VISITORS
from ..systems.quests.quests import PROGRESS
from ..systems.story.groups import players
from ..systems.story.players import tally
from ..systems.story.scenes import RUNS
from ..systems.story.terms import MEANS, TERMS
from ..world import WORN, Character, Entity, World
from ..world.definition import Definition
from ..world.entity import EXISTS, PARENT
from ..world.fields import TAG, VARIABLE
from ..world.reading import Script
from ..world.traits import HELD
from ..world.world import CLOCK, OUTCOME
from .names import Names

T = TypeVar("T", bound=Hashable)

# Any change at all; who the actor is; and, before a name, the whereabouts of anything that answers to it.
ANYTHING, ACTOR, AT = "*", "?", ">"
# The very minute, and not just the hour; and, before a name, whatever that term reads.
EACH_MINUTE, _TERM = ":", "="
# The relations that only a move can change.
SPATIAL = ("in", "on", "has", "near")
_KNOWN = {
    **dict.fromkeys(("hour", "date", "night", "day"), (CLOCK.key,)),
    **dict.fromkeys(("stage", "pursues", "finished", "failed"), (PROGRESS.key,)),
    **dict.fromkeys(("place", "parent", "contents", "count", "gone"), (PARENT,)),
    "empty": (PARENT, "liquid"),
    **dict.fromkeys(("playing", "over", "plays"), (RUNS.key,)),
    **dict.fromkeys(("wears", "holds", "worn"), (PARENT, WORN.key, HELD.key)),
    "visited": (VISITORS.key, PARENT),
    "elapsed": (RUNS.key, CLOCK.key, EACH_MINUTE),
    **dict.fromkeys(("clock", "time"), (CLOCK.key, EACH_MINUTE)),
}


class ChimeEvent(Event, frozen=True):
    """Time has passed that a waiting condition may be about."""

    is_ambient = True


def readers(world: World, rest: AtRestChore, concerned: Callable[[list[Event]], list[Character]]) -> list[Character]:
    """The players for whom to read what is waiting, now that these events are over."""
    if isinstance(rest.events[0], LoadedEvent | ConnectedEvent):
        return []
    found = players(world) if isinstance(rest.events[0], ChimeEvent) else concerned(rest.events)
    return [one for one in found if tally(one)[OUTCOME] is None]


def reads_of(name: str, names: Names) -> list[str]:
    """For a key, variable, tag, query or relation. A query may read anything, unless it is known not to."""
    vocabulary = names.world.vocabulary
    if names.is_declared(name):
        return [_TERM + name if names.declared(TERMS.name, name) else ANYTHING]
    if names.is_personal(name):
        return [ACTOR, *_KNOWN.get(name, (ANYTHING,))]
    if name in vocabulary.own:
        return [VARIABLE + name, TAG + name]
    if name in vocabulary.queries or name in vocabulary.relations or name in _KNOWN:
        return list(_KNOWN.get(name, (ANYTHING,)))
    fields = (vocabulary.keys("kinds"), *vocabulary.fields.values())
    return [VARIABLE + name, TAG + name, *{section[name].key for section in fields if name in section}]


def reads(world: World, *conditions: Script | None) -> frozenset[str]:
    """Once the packs are whole, and so their terms can be followed."""
    found: set[str] = set()
    waiting = list(conditions)
    while waiting:
        keys = set() if (one := waiting.pop()) is None else set(getattr(one, "reads", (ANYTHING,))) - found
        found |= keys
        waiting += (term[MEANS] for key in keys if key[0] == _TERM and (term := world.named(TERMS.name, key[1:])))
    return frozenset(found)


class Watch(Generic[T]):
    """It holds no state of the game: at worst it names a waiter for which nothing has changed."""

    def __init__(self, world: World, waiting: Iterable[tuple[T, frozenset[str]]]) -> None:
        self._order: dict[T, int] = {}
        self._waiting: dict[str, list[T]] = {}
        for waiter, keys in waiting:
            self._order[waiter] = len(self._order)
            for key in keys:
                self._waiting.setdefault(key, []).append(waiter)
        self._names = [key[1:] for key in self._waiting if key[0] == AT]
        self._answers_to: dict[Definition, list[str]] = {}
        # When each key last changed, the latest last; and when each reader last asked.
        self._changed: dict[str, int] = {}
        self._asked: dict[Hashable, int] = {}
        self._tick = 0
        self._moved: dict[Entity, None] = {}
        self._left: dict[Entity, None] = {}
        if self._waiting:
            world.observers.append(self._observe)

    def _observe(self, entity: Entity, key: str, old: Any) -> None:
        self._touch(ANYTHING)
        self._touch(key)
        if key == EXISTS:
            self._touch(PARENT)
        if self._names and key in (PARENT, EXISTS):
            self._moved[entity] = None
            if isinstance(old, Entity):
                self._left.update(dict.fromkeys((old, *old.ancestors())))

    def _touch(self, key: str) -> None:
        if key in self._waiting:
            self._tick += 1
            self._changed.pop(key, None)
            self._changed[key] = self._tick

    def _follow_moves(self) -> None:
        """A move matters to what moved and all that it holds, and to all around both ends: a name means the nearest."""
        ends = {*self._left, *(outer for one in self._moved for outer in one.ancestors())}
        regions = {one.parent for one in ends if one.section == "locations"}
        places = {place for one in ends if (place := one.place) is not None and place not in regions}
        held = (inside for holder in {*self._moved, *places} for inside in holder.descendants())
        for one in {*ends, *self._moved, *held}:
            for name in self._watched(one):
                self._touch(AT + name)
        self._moved, self._left = {}, {}

    def _watched(self, one: Entity) -> Iterable[str]:
        """The names in waiting conditions that it may answer to."""
        definition = one.definition
        if (names := self._answers_to.get(definition)) is None:
            names = [name for name in self._names if name in definition.kinds or TAG + name in definition.values]
            self._answers_to[definition] = names
        return (*names, *(key[1:] for key in one.own if key[0] == TAG)) if one.own else names

    def stirred(self, reader: Hashable) -> list[T]:
        """Those that may have changed since this reader last asked, in the order given."""
        if self._moved:
            self._follow_moves()
        since, self._asked[reader] = self._asked.get(reader), self._tick
        if since is None:
            return list(self._order)
        found: set[T] = set()
        for key, tick in reversed(self._changed.items()):
            if tick <= since:
                break
            found.update(self._waiting[key])
        return sorted(found, key=self._order.__getitem__)
