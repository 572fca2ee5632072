from ...engine.bus import Outcome
from ...engine.world import Character, Entity, Location
from .deed import PlotAction


class ClaimEvent(PlotAction, frozen=True):
    for_guild: bool = False


class ClaimedEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
    holder: Entity
    price: int


class ChangedHandsEvent(Outcome, frozen=True):
    """A plot has another owner, or none, by whatever means."""

    plot: Location
