from ...engine.parsing import Command
from ...events.quests.journal import JournalEvent


class JournalCommand(Command):
    """List your quests, and what you have learnt."""

    keyword, aliases, category = "Journal", ("quests", "quest", "j", "notes"), "Game"
    phrasings = (
        "read|open|check journal",
        "read|open|check my journal",
        "tasks|objectives|goals",
        "accept|check|show|list quest|quests|job",
        "accept the quest|job",
        "check|show|list|view my quest|quests|journal|tasks",
        "show me my quests|journal",
        "quest log|list",
    )
    examples = ("journal",)
    event = JournalEvent
