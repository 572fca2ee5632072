from ...engine.parsing import Command
from ...events.gear.status import StatusEvent


class StatusCommand(Command):
    """Show your level, experience and condition."""

    keyword, aliases, category = "Status", ("stats", "score", "st", "whoami"), "Gear"
    phrasings = (
        "gold|money",
        "count|check|show|list|x gold|money|coins",
        "count|check|show|list my gold|money|coins",
        "health|hp|diagnose",
        "xp|level|skills|spells|powers|abilities|character|full|fullscore|achievements",
        "full score",
        "check|show|list|count|x status|stats|health|skills|spells",
        "check|show|list|count my status|stats|health|skills|spells",
        "how much gold|money do i have",
        "who am i",
        "how am i",
        "how am i doing|feeling",
    )
    examples = ("status",)
    implied = {
        "gold": {"of_money": True},
        "count": {"of_money": True},
        "health": {"of_health": True},
        "score": {"of_score": True},
    }
    event = StatusEvent
