from ...engine.parsing import Command
from ...events.combat.retreat import RetreatEvent


class RetreatCommand(Command):
    """Back out of a foe's reach, without leaving."""

    keyword, aliases, category = "Retreat", (), "Fighting"
    phrasings = ("back off|away", "fall|step back")
    examples = ("retreat",)
    event = RetreatEvent
