from ...events.land.unbar import UnbarEvent
from .claim import PlotVerb


class UnbarCommand(PlotVerb):
    """Let anyone walk through your plot again."""

    keyword = "Unbar"
    phrasings = ("unbar|allow entry", "unbar {plot}")
    examples = ("unbar plot",)
    event = UnbarEvent
