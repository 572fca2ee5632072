from ...engine.parsing import Command, Things
from ...engine.systems.items.food import EDIBLE
from ...events.items.eat import EatEvent


class EatCommand(Command):
    """Eat some food."""

    keyword, aliases, category = "Eat", ("consume",), "Things"
    syntax = ("{item}",)
    phrasings = ("nibble|devour|swallow {item}", "take a bite of|from {item}")
    slots = {"item": Things(lambda actor, thing: thing[EDIBLE] * (1 + thing.is_within(actor)), many=True)}
    examples = ("eat bun",)
    event = EatEvent
