from ...engine.parsing import Command, Things
from ...events.crafting.erase import EraseEvent
from ...events.items.read import INSCRIPTIONS


class EraseCommand(Command):
    """Rub out what has been written on something."""

    keyword, category = "Erase", "Crafting"
    syntax = ("{item}",)
    phrasings = ("rub|wipe out|off {item}",)
    slots = {"item": Things(lambda actor, thing: not all(one.carved for one in thing[INSCRIPTIONS]))}
    examples = ("erase slate",)
    event = EraseEvent
