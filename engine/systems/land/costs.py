"""What a plot costs to claim and to keep."""

from msgspec import Struct

from ...world import Entity, Field
from ...world.durations import DAY
from ...world.shapes import Form, Minutes, Whole
from ...world.traits import GOLD

PRICE = Field("price", 0, Whole(0), "The gold that it costs to claim this plot.", on="locations", implies=("plot",))


class Rent(Struct, frozen=True):
    gold: int
    every: int = 7 * DAY
    grace: int = 3 * DAY


UPKEEP: Field[Rent | None] = Field(
    "upkeep",
    None,
    Form(Rent, short="gold", required=("gold",), gold=Whole(0), every=Minutes(1), grace=Minutes(1)),
    "The gold that holding this plot costs, how often, and how late it may be paid.",
    on="locations",
    implies=("plot",),
)
OVERDUE = Field("overdue", False, on="locations")
TIMER = "upkeep"


def payer_for(gold: int, *purses: Entity | None) -> Entity | None:
    """The first of these that can pay it all."""
    return next((purse for purse in purses if purse is not None and purse[GOLD] >= gold), None)
