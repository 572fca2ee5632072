from ...engine.parsing import Command, Things
from ...engine.systems.minds.awareness import ASLEEP
from ...events.minds.wake import WakeEvent


class WakeCommand(Command):
    """Rouse a sleeper, who will not thank you for it."""

    keyword, aliases, category = "Wake", ("rouse",), "People"
    syntax = ("{person}", "up {person}", "{person} up")
    phrasings = ("shake|awaken {person}",)
    slots = {"person": Things(lambda actor, thing: thing[ASLEEP])}
    examples = ("wake Zul",)
    event = WakeEvent
