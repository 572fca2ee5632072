from ...engine.parsing import Command, Things
from ...engine.systems.combat.weapons import is_weapon_or_shield
from ...engine.world import Character, Entity
from ...engine.world.traits import HELD
from ...events.combat.hold import HoldEvent
from ..items.drop import in_inventory


def holdable(actor: Character, thing: Entity) -> int:
    return in_inventory(actor, thing) and not thing[HELD] and 1 + is_weapon_or_shield(thing)


class HoldCommand(Command):
    """Take a weapon, a shield or anything else in hand."""

    keyword, aliases, category = "Hold", ("wield", "brandish"), "Fighting"
    syntax = ("{item}",)
    phrasings = (
        "draw|ready|unsheathe {item}",
        "switch|change to {item}",
    )
    slots = {"item": Things(holdable, many=True)}
    examples = ("wield sword", "hold torch")
    event = HoldEvent
