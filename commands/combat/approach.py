from ...engine.parsing import Command, Things
from ...engine.systems.combat.fight import gap
from ...events.combat.approach import ApproachEvent
from .attack import enemy


class ApproachCommand(Command):
    """Close in on a foe that is at a distance."""

    keyword, aliases, category = "Approach", ("advance",), "Fighting"
    syntax = ("{target}",)
    phrasings = ("advance on {target}",)
    slots = {"target": Things(lambda actor, thing: gap(actor, thing) and enemy(actor, thing))}
    examples = ("approach archer",)
    event = ApproachEvent
