from ...engine.parsing import Command, FreeText, Things
from ...events.combat.health import is_alive
from ...events.crime.pickpocket import PickpocketEvent


class PickpocketCommand(Command):
    """Lift something from someone's pocket. It is far easier if they have not noticed you."""

    keyword, category = "Pickpocket", "Crime"
    syntax = ("{person}", "{wanted} from {person}")
    phrasings = ("steal {wanted} from {person}", "pick pocket|pockets of {person}", "pick {person} pocket|pockets")
    slots = {"person": Things(lambda actor, thing: thing is not actor and is_alive(thing)), "wanted": FreeText("thing")}
    assumed = ("person",)
    examples = ("pickpocket guard", "steal key from guard")
    event = PickpocketEvent
