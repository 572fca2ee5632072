from ...engine.bus import Event, Outcome
from ...engine.world import Character, Entity, Location
from .deed import PlotAction


class UpkeepEvent(PlotAction, frozen=True):
    """Pay the upkeep that is overdue. Anyone may."""


class UpkeepDueEvent(Event, frozen=True):
    plot: Location

    is_ambient = True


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
