from ...events.land.bar import BarEvent
from .claim import THIS_PLOT, PlotVerb


class BarCommand(PlotVerb):
    """Keep out of your plot whoever has no permit to enter."""

    keyword = "Bar"
    syntax = ("{plot}",)
    phrasings = ("bar entry",)
    slots = {"plot": THIS_PLOT}
    examples = ("bar plot", "bar entry")
    event = BarEvent
