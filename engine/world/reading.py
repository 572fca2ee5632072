"""What a shape may ask of the pack loader, and what the loader makes of a pack's conditions, prose and effects."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar

if TYPE_CHECKING:
    from .entity import Entity
    from .shapes import Shape
    from .world import World

T = TypeVar("T")

# Who is who in a script: "self" is the thing it is written on; "actor" and the event's fields may be there too.
Roles = Mapping[str, Any]


class Invalid(ValueError):
    """A value does not fit its shape. The message is a sentence for the author."""


class Idle(Invalid):
    """It does no harm, but cannot do what it says. A pack that the first release played is only warned of it."""


class Script(ABC):
    """Something compiled from a pack. Two are the same if they were written the same."""

    source: Any
    # With its source, what a save knows it by: the same words can be prose in one place and an effect in another.
    sort: ClassVar[str] = "rule"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.source == other.source

    def __hash__(self) -> int:
        return hash(repr(self.source))


class Condition(Script):
    sort = "condition"

    @abstractmethod
    def holds(self, roles: Roles) -> bool: ...


class Formula(Script):
    sort = "formula"

    @abstractmethod
    def value(self, roles: Roles) -> Any: ...


class Prose(Script):
    sort = "prose"

    @abstractmethod
    def template(self, roles: Roles) -> str:
        """The wording that fits the state of the world, with its placeholders still in it."""


class Effects(Script):
    sort = "effects"

    @abstractmethod
    def events(self, roles: Roles) -> Iterable[Any]:
        """The events to post. Each is made only when asked for, so it sees what the one before it did."""


class Occasion(Script):
    """One or more events, each perhaps narrowed by a name, as the "on" of a rule is."""

    sort = "occasion"

    @abstractmethod
    def covers(self, kind: type[Any]) -> bool: ...

    @abstractmethod
    def matches(self, event: Any) -> bool: ...


class Reader(Protocol):
    world: World
    # The entity of the definition in hand.
    defining: Entity
    # Every tag that the packs use, and the values that they give each variable.
    tags: set[str]
    variables: dict[str, list[Any]]
    # What each shape has worked out so far in this load.
    memo: dict[object, Any]

    @property
    def in_library(self) -> bool:
        """Whether the value in hand is in one of the engine's own packs."""

    def is_authored(self, like: Entity) -> bool:
        """Whether an author's pack is the first to define this."""

    def recall(self, name: str) -> None:
        """Define the kind, material or liquid of this name, if the library has one that nothing has needed yet."""

    def note_tag(self, tag: str) -> None: ...

    def child(self, shape: Shape[T], raw: Any, step: str | int) -> T | None:
        """Read a part of the value in hand. A fault in it is recorded, and gives None."""

    def fault(self, message: str, *steps: str | int, at_key: bool = False) -> None: ...

    def warn(self, doubt: Callable[[], str]) -> None:
        """Only `check` asks for the words, which may be none: suggestions are too slow for every start."""

    def where(self) -> Callable[[], str]:
        """What can say, if it is ever asked, in which file and line the value in hand is written."""

    def later(self, task: Callable[[], object]) -> None:
        """Run `task` once every definition is whole. An `Invalid` that it raises points at the value in hand."""

    def last(self, task: Callable[[], object]) -> None:
        """As `later`, but only when every effect has been compiled, and so every tag and thing is known."""

    def when_needed(self, task: Callable[[], object], sentence: str) -> Callable[[], None]:
        """As `last`, but a sentence of the engine's own packs may wait until what this gives is called."""

    def entity(self, name: str, sections: Sequence[str], *, placing: bool = False) -> Entity:
        """What `name` stands for. With `placing`, an undefined name becomes a plain thing."""

    def counted(self, name: str) -> tuple[str, int]:
        """The name of one, and how many: in format 2, "three apples" gives "apple" and 3."""

    def local(self, name: str, raw: Any, kind: str) -> Entity:
        """Define a thing that belongs to the definition in hand, so that its name need not be unique."""

    def quality(self, name: str) -> str:
        """The key of a name that some definition or tag must turn out to have."""

    def script(self, kind: type[T], raw: Any, roles: Sequence[str]) -> T: ...
