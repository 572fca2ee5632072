from ...engine.bus import Outcome
from ...engine.world import Character, Guild, Location
from .deed import OwnerAction


class ReleaseEvent(OwnerAction, frozen=True):
    pass


class ReleasedEvent(Outcome, frozen=True):
    actor: Character
    plot: Location


class VacatedEvent(Outcome, frozen=True):
    """A guild's plot was released because the actor, its last member, is gone from it."""

    actor: Character
    plot: Location
    guild: Guild
