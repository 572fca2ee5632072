"""Declarations by which a system adds state and pack keys without touching the engine. Discovery finds them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar, overload

from .reading import Invalid
from .shapes import Flag, Shape

if TYPE_CHECKING:
    from .entity import Entity

T = TypeVar("T")

PHYSICAL = ("things", "characters", "locations")

# An entity keeps all its state in one dictionary; a first character keeps the sorts of key apart.
TAG, VARIABLE, TIMER, UNTIL_MOVED = "#", "$", "@", "^"


class Field(Generic[T]):
    """One value of an entity, read as `thing[FIELD]` and written as `thing[FIELD] = value`.

    Writes are checked by the shape and journalled, so they are rolled back, undone and saved with no more code. Values
    must not be changed in place: use numbers, strings, entities, tuples, frozen structs and fresh dictionaries.

    `shape` makes it a pack key in the sections that `on` names (keys of things are keys of characters too); without
    one it is state that only play sets. Stating it in a pack also sets the tags it `implies` and the values it
    `brings`, unless the pack says otherwise. An `until_moved` value goes back to its default when the thing changes
    parent.
    """

    def __init__(
        self,
        name: str,
        default: T,
        shape: Shape[Any] | None = None,
        doc: str = "",
        *,
        on: str | tuple[str, ...] = "things",
        implies: tuple[str, ...] = (),
        brings: Mapping[Field[Any], Any] | None = None,
        until_moved: bool = False,
        read_only: bool = False,
    ) -> None:
        self.name, self.default, self.shape, self.doc = name, default, shape, doc
        self.on = (on,) if isinstance(on, str) else on
        self.implies, self.brings, self.read_only = implies, brings or {}, read_only
        self.key = UNTIL_MOVED + name if until_moved else name

    def checked(self, entity: Entity, value: Any) -> Any:
        if self.shape is None or (value is None and self.default is None):
            return value
        try:
            return self.shape.check(value, entity.world)
        except Invalid as fault:
            raise Invalid(f"{self.name}: {fault}") from None

    @overload
    def __get__(self, entity: None, owner: type) -> Self: ...
    @overload
    def __get__(self, entity: Entity, owner: type) -> T: ...
    def __get__(self, entity: Entity | None, owner: type) -> Any:
        if entity is None:
            return self
        own = entity.own
        return own[self.key] if self.key in own else entity.definition.values.get(self.key, self.default)

    def __set__(self, entity: Entity, value: T) -> None:
        if self.read_only:
            raise AttributeError(f"{self.name} is read-only.")
        entity[self] = value


class Tag(Field[bool]):
    """A tag that Python reads. A pack writes `"fixed": true`, or lists it in `tags`. `opposite` names its absence."""

    def __init__(
        self,
        name: str,
        doc: str,
        *,
        on: str | tuple[str, ...] = "things",
        implies: tuple[str, ...] = (),
        brings: Mapping[Field[Any], Any] | None = None,
        opposite: str = "",
    ) -> None:
        super().__init__(name, False, Flag(), doc, on=on, implies=implies, brings=brings)
        self.key, self.opposite = TAG + name, opposite


class Section(NamedTuple):
    """A new top-level section of packs. Each entry is one entity, with the fields declared `on` the section."""

    name: str
    doc: str
    # The key that a lone string in place of a definition stands for.
    short: str = "description"
    # Whether an entry is always that key's value, even if it is an object.
    is_bare: bool = False


class Query(NamedTuple):
    """A value worked out from the world, which packs read as `actor.name`, `actor is name`, or bare for `self`."""

    name: str
    answer: Callable[[Any], Any]
    doc: str


class Relation(NamedTuple):
    """A verb for conditions, as in `actor knows secret`. The right side may be a prototype: compare with `is_a`."""

    name: str
    holds: Callable[[Any, Any], bool]
    doc: str
