from ...engine.parsing import Command
from ...events.liquids.drink import DrinkEvent
from .slots import Source, has_liquid


class DrinkCommand(Command):
    """Drink a mouthful."""

    keyword, aliases, category = "Drink", ("sip", "quaff"), "Liquids"
    syntax = ("{vessel}",)
    phrasings = ("drink|sip from {vessel}", "gulp|swig|slurp {vessel}", "take|have a drink|sip|swig of|from {vessel}")
    slots = {
        "vessel": Source(lambda actor, thing: (rating := has_liquid(actor, thing)) and rating + thing.matches("cup"))
    }
    examples = ("drink water", "drink from well")
    event = DrinkEvent
