from ...events.land.release import ReleaseEvent
from .claim import PlotVerb


class ReleaseCommand(PlotVerb):
    """Give up the plot where you stand."""

    keyword, aliases = "Release", ("abandon", "unclaim")
    phrasings = ("release|abandon {plot}",)
    examples = ("release plot",)
    event = ReleaseEvent
