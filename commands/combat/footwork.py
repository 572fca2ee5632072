from ...engine.parsing import Command, Things
from ...events.combat.fight import gap
from ...events.combat.footwork import ApproachEvent, RetreatEvent
from .attack import enemy


class ApproachCommand(Command):
    """Close in on a foe that is at a distance."""

    keyword, aliases, category = "Approach", ("advance",), "Fighting"
    syntax = ("{target}",)
    phrasings = ("advance on {target}",)
    slots = {"target": Things(lambda actor, thing: gap(actor, thing) and enemy(actor, thing))}
    examples = ("approach archer",)
    event = ApproachEvent


class RetreatCommand(Command):
    """Back out of a foe's reach, without leaving."""

    keyword, aliases, category = "Retreat", (), "Fighting"
    phrasings = ("back off|away", "fall|step back")
    examples = ("retreat",)
    event = RetreatEvent
