"""Anything that has state: a thing, a character, a place, a guild, a record, or the world itself."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self, TypeVar

from .definition import Definition
from .fields import PHYSICAL, TAG, UNTIL_MOVED, Field
from .shapes import Text, Whole
from .words import key_of

if TYPE_CHECKING:
    from .world import World

T = TypeVar("T")
E = TypeVar("E", bound="Entity")

# The journal's value for a key that an entity takes from its definition.
UNSET: Final[Any] = type("Unset", (), {"__repr__": lambda self: "UNSET"})()
PARENT, EXISTS = "parent", "exists"
NAMING_KEYS = frozenset(("name", "aliases", "article", "plural"))
# Shared by all that have no values of their own. A read-only view would slow every look-up by a third.
_UNCHANGED: Final[dict[str, Any]] = {}
_EMPTY: Final[Any] = ()
_BY_SERIAL = attrgetter("serial")

ID = Field("id", 0, Whole(1), "A number that programs and rosters know it by.", on=(*PHYSICAL, "guilds"))


class Entity:
    """It holds only its differences from a shared definition, and every change to it is journalled."""

    __slots__ = (
        "__weakref__",
        "_contents",
        "_parent",
        "definition",
        "exists",
        "home",
        "is_placed",
        "own",
        "serial",
        "uid",
        "wording",
        "world",
    )
    __iter__: ClassVar[None] = None

    section: ClassVar[str] = "records"
    name = Field("name", "", Text(), "The name to show, where that is not the key.", on="*")

    def __init__(self, name: str = "", *, id: int = 0, tags: tuple[str, ...] = (), **fields: Any) -> None:
        """One that belongs to no world yet; `World.add` gives it one."""
        tags = (tags,) if isinstance(tags, str) else tags
        self._begin(None, Definition(self.section, name, {TAG + key_of(tag): True for tag in tags}), "", 0)
        self.definition.entity, self.exists = self, True
        if id:
            self.definition.values["id"] = ID.checked(self, id)
        for attribute, value in {"name": name, **fields}.items():
            field = getattr(type(self), attribute, None)
            if not isinstance(field, Field):
                raise TypeError(f"{type(self).__name__} has no field {attribute!r}.")
            if value != field.default or type(value) is not type(field.default):
                self.definition.values[field.key] = field.checked(self, value)

    @classmethod
    def of(cls, world: World, definition: Definition, uid: str, serial: int) -> Self:
        """An instance that does not exist yet."""
        entity = cls.__new__(cls)
        entity._begin(world, definition, uid, serial)
        return entity

    def _begin(self, world: Any, definition: Definition, uid: str, serial: int) -> None:
        self.world: World = world
        self.definition = definition
        # Stable across saves and edits to the packs.
        self.uid = uid
        # Its place in every list, so that order needs no state of its own.
        self.serial = serial
        self.own: dict[str, Any] = _UNCHANGED
        # What other layers work out from its name, if it has been renamed; else that is in the definition's memo.
        self.wording: dict[str, Any] | None = None
        self.exists = False
        self._parent: Entity | None = None
        self._contents: list[Entity] = _EMPTY
        # Whether the packs make it, and the parent that they give it.
        self.is_placed = False
        self.home: Entity | None = None

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"

    def __str__(self) -> str:
        return self.name

    def __lt__(self, other: Entity) -> bool:
        return (self.name.casefold(), self.name) < (other.name.casefold(), other.name)

    @property
    def id(self) -> int:
        """The pack's id, or else one drawn from its key, so that no edit to a pack can pass it to another."""
        return self._id_from(self.uid, self.get("id", 0) if self.definition.entity is self else 0)

    def _id_from(self, key: str, given: int) -> int:
        if given or self.world is None:
            return given
        return (int.from_bytes(blake2b(key.encode(), digest_size=8).digest()) >> 12) + 2**52

    def get(self, key: str, default: Any = None) -> Any:
        own = self.own
        return own[key] if key in own else self.definition.values.get(key, default)

    def set(self, key: str, value: Any, default: Any = None) -> None:
        """Write a value by its stored key, unchecked."""
        if value == self.definition.values.get(key, default):
            value = UNSET
        self.write(key, value)

    def __getitem__(self, field: Field[T]) -> T:
        if (key := field.key) in self.own:
            return self.own[key]  # type: ignore[no-any-return]
        return self.definition.values.get(key, field.default)  # type: ignore[no-any-return]

    def __setitem__(self, field: Field[T], value: T) -> None:
        self.set(field.key, field.checked(self, value), field.default)

    def has(self, tag: str) -> bool:
        return bool(self.get(TAG + tag))

    def tag(self, tag: str, present: bool = True) -> None:
        self.set(TAG + tag, present, False)

    @property
    def tags(self) -> frozenset[str]:
        keys = (*self.definition.values, *self.own)
        return frozenset(key[1:] for key in keys if key[0] == TAG and self.get(key))

    def matches(self, quality: str) -> bool:
        """Whether it has this tag, or is of the kind, material or definition with this key."""
        return quality in self.definition.kinds or bool(self.get(TAG + quality))

    def is_a(self, other: Entity | str) -> bool:
        """Whether it is `other`, or one of what `other` is the prototype or first of, or matches that quality."""
        if isinstance(other, str):
            return self.matches(other)
        return self is other or (other.definition.entity is other and other.definition.base in self.definition.lineage)

    @property
    def contents(self) -> tuple[Entity, ...]:
        return tuple(self._contents)

    @property
    def parent(self) -> Entity | None:
        return self._parent

    @parent.setter
    def parent(self, parent: Entity | None) -> None:
        if parent is self._parent:
            return
        if parent is not None and (parent is self or parent.is_within(self)):
            raise ValueError(f"{self.name} cannot be inside itself.")
        if self.own or self.definition.lapsing:
            for key in [key for key in self.own if key[0] == UNTIL_MOVED]:
                self.write(key, UNSET)
            for key in self.definition.lapsing:
                self.write(key, None)
        self.write(PARENT, parent)

    def ancestors(self) -> Iterator[Entity]:
        """Its parent, then that one's parent, and so on outwards."""
        holder = self._parent
        while holder is not None:
            yield holder
            holder = holder._parent

    def descendants(self) -> Iterator[Entity]:
        """All that it holds at any depth, each holder before its contents."""
        waiting = list(reversed(self._contents))
        while waiting:
            yield (thing := waiting.pop())
            waiting += reversed(thing._contents)

    def is_within(self, other: Entity) -> bool:
        holder = self._parent
        while holder is not None and holder is not other:
            holder = holder._parent
        return holder is not None

    @property
    def place(self) -> Entity | None:
        """The nearest location that it is, or is in."""
        holder = self if self.section == "locations" else self._parent
        while holder is not None and holder.section != "locations":
            holder = holder._parent
        return holder

    def stored(self, key: str) -> Any:
        """The value of `key` as the journal records it."""
        return self._parent if key == PARENT else self.exists if key == EXISTS else self.own.get(key, UNSET)

    def write(self, key: str, value: Any) -> None:
        """The one way in which anything changes."""
        if self.world is None:
            self.put(key, value)
            return
        with self.world.lock:
            old = self.stored(key)
            if old is not value and old != value:
                self.put(key, value)
                self.world.journal.append((self, key, old, value))

    def put(self, key: str, value: Any) -> None:
        """Store a value behind the journal's back: for rolling back, and for restoring a save."""
        origin = None
        if key == PARENT:
            if (origin := self._parent) is not None:
                del origin._contents[_index_in(origin._contents, self)]
            self._parent = value
            if value is not None:
                if value._contents is _EMPTY:
                    value._contents = []
                insort(value._contents, self, key=_BY_SERIAL)
        elif key == EXISTS:
            self.exists = value
        elif value is not UNSET:
            if self.own is _UNCHANGED:
                self.own = {}
            self.own[key] = value
        elif key in self.own:
            del self.own[key]
        if key in NAMING_KEYS:
            self.wording = None if NAMING_KEYS.isdisjoint(self.own) else {}
        if self.world is not None:
            self.world.note(self, key, value)
            for observer in self.world.observers:
                observer(self, key, origin)

    def differences(self) -> Mapping[str, Any]:
        """All that sets it apart from what the packs make of it."""
        found = dict(self.own)
        if self.exists != self.is_placed:
            found[EXISTS] = self.exists
        if self._parent is not self.home:
            found[PARENT] = self._parent
        return found


def those_with(field: Field[Any], things: Iterable[E]) -> list[E]:
    """Those whose value of a field is true. In a scan this is three times as quick as asking each."""
    key, default = field.key, field.default
    return [one for one in things if (one.own if key in one.own else one.definition.values).get(key, default)]


def _index_in(contents: list[Entity], thing: Entity) -> int:
    """Contents are in order of serial, but for those of an entity that was made in Python."""
    at = bisect_left(contents, thing.serial, key=_BY_SERIAL)
    return at if at < len(contents) and contents[at] is thing else contents.index(thing)
