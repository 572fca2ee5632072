from msgspec import Struct

from ...engine.bus import Event, Outcome
from ...engine.world import Character, Entity, Field, Location
from ...engine.world.durations import DAY
from ...engine.world.shapes import Form, Minutes, Whole
from .deed import PlotAction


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


class UpkeepEvent(PlotAction, frozen=True):
    """Pay the upkeep that is overdue. Anyone may."""


class UpkeepDueEvent(Event, frozen=True):
    plot: Location


class UpkeepPaidEvent(Outcome, frozen=True):
    plot: Location
    payer: Entity
    gold: int


class UpkeepMissedEvent(Outcome, frozen=True):
    plot: Location
    gold: int
    grace: int


class LapsedEvent(Outcome, frozen=True):
    """The grace ran out. `actor` spoke for the plot, and `kept` is what stood on it."""

    plot: Location
    actor: Character | None
    kept: tuple[Entity, ...]
