"""The sorts of event, and the few that the engine posts itself. Every event is frozen."""

from functools import cache
from types import NoneType
from typing import Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import astuple, fields

from ..world import Character, Entity
from ..world.words import snake

T = TypeVar("T")


class Event(Struct, frozen=True):
    # Whether it is the world's own doing, as the weather is, so that no player has the credit for what follows.
    is_ambient: ClassVar[bool] = False

    def entities(self) -> list[Entity]:
        """Whoever and whatever its fields name, in their order."""
        return [value for value in astuple(self) if isinstance(value, Entity)]


def event_name(kind: type) -> str:
    """What packs call it: `WalkUpEvent` is "walk_up"."""
    return snake(kind.__name__.removesuffix("Event"))


class Attempt(Event, frozen=True):
    """Something that is meant to happen, and may be refused or replaced."""


class Action(Attempt, frozen=True, dict=True):
    """An attempt by a character. The defaults are the strict ones, so a new verb is guarded until it says otherwise."""

    actor: Character

    # How long it takes if it is not refused; an effect can add to that with `spend`.
    minutes: ClassVar[int] = 1
    # What the actor must be able to do to the things it names: "touch", "see", or None for neither.
    reach: ClassVar[str | None] = "touch"
    # The right it needs on someone's plot: "enter", "place", "take" or "build"; None if it changes nothing there.
    right: ClassVar[str | None] = "take"
    # Whether its time is the point of it, as in a wait, so that `TimePassedEvent` tells how much went by.
    interruptible: ClassVar[bool] = False
    # Whether it is refused for a thing that someone else carries, as buying and stealing are not.
    hands_off: ClassVar[bool] = True

    @classmethod
    @cache
    def can_name_things(cls) -> bool:
        """False if `things` is always empty, so that checks on them need not be asked."""
        kinds = (kind for field in fields(cls)[1:] for kind in get_args(field.type) or (field.type,))
        return cls.things is not Action.things or any(kind not in (str, int, float, bool, NoneType) for kind in kinds)

    def things(self) -> list[Entity]:
        """What must be within its reach."""
        return [thing for thing in self.entities()[1:] if thing.section in ("things", "characters")]

    def changes(self) -> list[Entity]:
        """What it would alter, for the plot check: the things it names, or else the place where the actor stands."""
        return self.things() or self.entities()[1:] or [self.actor.parent or self.actor]


class Meta(Action, frozen=True):
    """A request to the game rather than a deed in the world, such as help or undo. It is allowed after the ending."""

    minutes = 0
    reach = None
    right = None


class Outcome(Event, frozen=True):
    """Something that has happened."""


class Failure(Outcome, frozen=True):
    """The attempt in hand was tried and failed. It costs its time, and is not followed by its "after" rules."""


class SetEvent(Attempt, frozen=True):
    """Give a new value to a field or a pack's variable."""

    thing: Entity
    name: str
    value: Any
    # Whether it is a variable even where there is a field of that name.
    is_variable: bool = False


class BeganEvent(Outcome, frozen=True):
    """A new game has begun."""

    actor: Character


class LoadedEvent(Outcome, frozen=True):
    """The world is ready, new or resumed. What listens must change nothing that it has already set up."""

    # Whether it was resumed with the packs and the player that it was saved with.
    is_as_left: bool = False

    is_ambient = True


class ConnectedEvent(Outcome, frozen=True):
    """A player has come into a shared world."""

    actor: Character
    is_new: bool


class DisconnectedEvent(Outcome, frozen=True):
    """A player is about to leave a shared world."""

    actor: Character


class SpokenEvent(Outcome, frozen=True):
    """A player's own words have reached these players, for a client that shows talk apart from the story."""

    actor: Character
    # Such as "say", "tell" or "guild".
    channel: str
    text: str
    hearers: tuple[Character, ...]


class TimePassedEvent(Outcome, frozen=True):
    """The time of an interruptible action is over, in full or cut short."""

    actor: Character
    action: Action
    minutes: int
    interrupted: bool


class SpawnedEvent(Outcome, frozen=True):
    """Something has come into being."""

    thing: Entity


class DestroyedEvent(Outcome, frozen=True):
    """Something is no more."""

    thing: Entity
    origin: Entity | None


class MovedEvent(Outcome, frozen=True):
    """Something has a new parent, by whatever means."""

    thing: Entity
    origin: Entity | None
    to: Entity


class Chore(Event, Generic[T], frozen=True):
    """Work that one listener asks of another, whose `effect` gives a `T`. Packs and programs never see it."""


class AtRestChore(Chore[None], frozen=True):
    """Nothing more follows from these events."""

    events: list[Event]
