from ...engine.parsing import Command
from ...events.gear.status import StatusEvent


class StatusCommand(Command):
    """Show your level, experience and condition."""

    keyword, aliases, category = "Status", ("stats", "score", "st", "whoami"), "Gear"
    phrasings = (
        "gold|money|health|hp|xp|level|skills|spells|powers|abilities|character|diagnose|full|fullscore|achievements",
        "full score",
        "check|show|list|count|x status|stats|gold|money|coins|health|skills|spells",
        "check|show|list|count my status|stats|gold|money|coins|health|skills|spells",
        "how much gold|money do i have",
        "who am i",
        "how am i",
        "how am i doing|feeling",
    )
    examples = ("status",)
    event = StatusEvent
