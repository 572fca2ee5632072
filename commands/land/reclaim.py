from ...engine.parsing import Command
from ...events.land.reclaim import ReclaimEvent


class ReclaimCommand(Command):
    """Get back what stood on a plot of yours that lapsed."""

    keyword, category = "Reclaim", "Land"
    phrasings = ("reclaim all|things|belongings", "reclaim my things|belongings")
    examples = ("reclaim",)
    event = ReclaimEvent
