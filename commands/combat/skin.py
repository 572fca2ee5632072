from ...engine.parsing import Command, Things
from ...engine.systems.combat.carcasses import CARCASS, SKINNED
from ...engine.systems.matter.properties import SHARP
from ...engine.world.traits import DEAD
from ...events.combat.skin import SkinEvent


class SkinCommand(Command):
    """Take the hide and meat from a dead animal, with anything sharp."""

    keyword, aliases, category = "Skin", ("butcher",), "Fighting"
    syntax = ("{target}", "{target} with|using {tool}")
    slots = {
        "target": Things(lambda actor, thing: thing[DEAD] and bool(thing[CARCASS]) and not thing[SKINNED]),
        "tool": Things(lambda actor, thing: thing[SHARP] and thing.is_within(actor)),
    }
    examples = ("skin deer", "skin deer with knife")
    event = SkinEvent
