"""Ties between things, and ways between places, made and unmade in play."""

from typing import Annotated

from ...engine.bus import Attempt, Outcome
from ...engine.world import Entity, Location
from ...engine.world.location import Direction
from ...engine.world.references import Ref


class RelateEvent(Attempt, frozen=True):
    """Give two things one of the pack's relations. A pack writes "now"."""

    thing: Entity
    relation: Annotated[Entity, Ref("relations")]
    other: Entity


class UnrelateEvent(Attempt, frozen=True):
    thing: Entity
    relation: Annotated[Entity, Ref("relations")]
    other: Entity


class RelatedEvent(Outcome, frozen=True):
    thing: Entity
    relation: Entity
    other: Entity


class UnrelatedEvent(Outcome, frozen=True):
    thing: Entity
    relation: Entity
    other: Entity


class LinkEvent(Attempt, frozen=True):
    """Make an exit, or turn one to another place. It leads back too, unless "back" is false."""

    origin: Location
    direction: str
    to: Location
    back: Annotated[str | bool, Direction()] = True
    door: Entity | None = None


class UnlinkEvent(Attempt, frozen=True):
    """Remove an exit, and its way back."""

    origin: Location
    direction: str


class LinkedEvent(Outcome, frozen=True):
    origin: Location
    direction: str
    to: Location


class UnlinkedEvent(Outcome, frozen=True):
    origin: Location
    direction: str
