from ...engine.parsing import Command, Things
from ...engine.world.traits import HELD
from ...events.combat.sheathe import SheatheEvent


class SheatheCommand(Command):
    """Put away something that you hold."""

    keyword, aliases, category = "Sheathe", ("unwield",), "Fighting"
    syntax = ("{item}",)
    phrasings = ("put away {item}", "put {item} away")
    slots = {"item": Things(lambda actor, thing: thing[HELD] and thing.parent is actor, many=True)}
    examples = ("sheathe sword",)
    event = SheatheEvent
