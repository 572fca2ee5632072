from ...events.land.bar import BarEvent
from .claim import PlotVerb


class BarCommand(PlotVerb):
    """Keep out of your plot whoever has no permit to enter."""

    keyword = "Bar"
    phrasings = (
        "bar entry",
        "bar {plot}",
        "keep everyone|people|strangers out",
    )
    examples = ("bar plot", "bar entry")
    event = BarEvent
