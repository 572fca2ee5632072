from ...engine.parsing import Command, Things
from ...engine.systems.items.text import INSCRIPTIONS
from ...events.crafting.erase import EraseEvent


class EraseCommand(Command):
    """Rub out what has been written on something."""

    keyword, category = "Erase", "Crafting"
    syntax = ("{item}",)
    phrasings = ("rub|wipe out|off {item}",)
    slots = {"item": Things(lambda actor, thing: not all(one.carved for one in thing[INSCRIPTIONS]))}
    examples = ("erase slate",)
    event = EraseEvent
