from ...events.land.release import ReleaseEvent
from .claim import THIS_PLOT, PlotVerb


class ReleaseCommand(PlotVerb):
    """Give up the plot where you stand."""

    keyword, aliases = "Release", ("abandon", "unclaim")
    syntax = ("{plot}",)
    slots = {"plot": THIS_PLOT}
    examples = ("release plot",)
    event = ReleaseEvent
