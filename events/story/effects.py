"""The plain changes that a pack can ask for by name. They are no character's deed, and so have no reach or plot."""

from typing import Annotated

from ...engine.bus import Attempt, Outcome, Phrase
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class SayEvent(Attempt, frozen=True):
    """Tell the actor, and whoever can see the thing whose script it is."""

    text: Phrase
    actor: Character | None = None


class SpendEvent(Attempt, frozen=True):
    """Make the player's deed take so many minutes more, or fewer."""

    minutes: int


class TagEvent(Attempt, frozen=True):
    thing: Entity
    tag: str


class UntagEvent(Attempt, frozen=True):
    thing: Entity
    tag: str


class TaggedEvent(Outcome, frozen=True):
    thing: Entity
    tag: str


class UntaggedEvent(Outcome, frozen=True):
    thing: Entity
    tag: str


class ChangedEvent(Outcome, frozen=True):
    """A pack has set a field or variable."""

    thing: Entity
    name: str


class MoveEvent(Attempt, frozen=True):
    thing: Entity
    to: Entity


class SpawnEvent(Attempt, frozen=True):
    """Make new things. With no `to`, they appear beside the actor. A place is copied, with the places in it."""

    like: Annotated[Entity, Ref("characters", "things", "locations", placing=True)]
    to: Entity | None = None
    count: int = 1
    actor: Character | None = None


class DestroyEvent(Attempt, frozen=True):
    thing: Entity
