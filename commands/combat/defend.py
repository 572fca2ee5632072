from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.combat.weapons import is_weapon_or_shield
from ...engine.world.traits import HELD
from ...events.combat.defend import BlockEvent, DodgeEvent
from ...events.combat.hold import HoldEvent


class BlockCommand(Command):
    """Spend a turn on guard, best with a shield. A blocked foe is open to your next blow."""

    keyword, aliases, category = "Block", ("parry", "defend"), "Fighting"
    phrasings = ("block|parry|defend with {item}", "raise my|the shield", "raise shield")
    slots = {"item": Things(lambda actor, thing: thing.is_within(actor) and is_weapon_or_shield(thing))}
    examples = ("block",)
    event = BlockEvent

    def make(self, context: Context, **values: Any) -> list[Event]:
        actor, item = context.actor, values.get("item")
        return [*([HoldEvent(actor, item)] if item is not None and not item[HELD] else []), BlockEvent(actor)]


class DodgeCommand(Command):
    """Spend a turn dodging, best in light gear. A dodged foe is open to your next blow."""

    keyword, aliases, category = "Dodge", ("duck",), "Fighting"
    examples = ("dodge",)
    event = DodgeEvent
