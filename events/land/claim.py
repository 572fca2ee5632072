from ...engine.bus import Outcome
from ...engine.world import Character, Entity, Field, Location
from ...engine.world.shapes import Whole
from .deed import PlotAction

PRICE = Field("price", 0, Whole(0), "The gold that it costs to claim this plot.", on="locations", implies=("plot",))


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
