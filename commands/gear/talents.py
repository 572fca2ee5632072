from ...engine.parsing import Command
from ...events.gear.talents import TalentsEvent


class TalentsCommand(Command):
    """See your calling and talents, and what you can choose next."""

    keyword, aliases, category = "Talents", ("callings", "perks", "classes"), "Gear"
    phrasings = ("level up",)
    examples = ("talents",)
    event = TalentsEvent
