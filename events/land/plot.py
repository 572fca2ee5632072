from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Location


class PlotEvent(Meta, frozen=True):
    """Ask about the plot where the actor stands, or else about those it holds."""


class PlotShownEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
