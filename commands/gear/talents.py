from ...engine.parsing import Command
from ...events.gear.talents import TalentsEvent


class TalentsCommand(Command):
    """See your calling and talents, and what you can choose next."""

    keyword, aliases, category = "Talents", ("callings", "perks", "classes"), "Gear"
    phrasings = ("level up", "choose|pick class|calling|talent|perk", "choose|pick a class|calling|talent|perk")
    examples = ("talents",)
    event = TalentsEvent
