from ...events.land.unbar import UnbarEvent
from .claim import THIS_PLOT, PlotVerb


class UnbarCommand(PlotVerb):
    """Let anyone walk through your plot again."""

    keyword = "Unbar"
    syntax = ("{plot}",)
    phrasings = ("unbar|allow entry",)
    slots = {"plot": THIS_PLOT}
    examples = ("unbar plot",)
    event = UnbarEvent
