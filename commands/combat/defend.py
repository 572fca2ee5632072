from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.combat.weapons import SHIELD, is_weapon_or_shield
from ...engine.world.traits import HELD
from ...events.combat.defend import BlockEvent, DodgeEvent, FeintEvent
from ...events.combat.hold import HoldEvent
from .attack import enemy


class BlockCommand(Command):
    """Spend a turn on guard, best with a shield. A well-timed block opens a foe to your next blow."""

    keyword, aliases, category = "Block", ("parry", "defend"), "Fighting"
    phrasings = ("block|parry|defend with {item}", "raise {shield}")
    slots = {
        "item": Things(lambda actor, thing: thing.is_within(actor) and is_weapon_or_shield(thing)),
        "shield": Things(lambda actor, thing: 3 * (thing[SHIELD] and thing.is_within(actor))),
    }
    examples = ("block",)
    event = BlockEvent

    def make(self, context: Context, **values: Any) -> list[Event]:
        actor, item = context.actor, values.get("item")
        return [*([HoldEvent(actor, item)] if item is not None and not item[HELD] else []), BlockEvent(actor)]


class DodgeCommand(Command):
    """Spend a turn dodging, best in light gear. A well-timed dodge opens a foe to your next blow."""

    keyword, aliases, category = "Dodge", ("duck",), "Fighting"
    phrasings = ("sidestep|evade", "dodge|roll|dive|jump|leap aside|away", "dodge|roll|dive left|right", "step aside")
    examples = ("dodge",)
    event = DodgeEvent


class FeintCommand(Command):
    """Spend a turn on a false attack, to draw out a foe that waits behind its guard."""

    keyword, category = "Feint", "Fighting"
    phrasings = ("feint {target}", "feint at {target}")
    slots = {"target": Things(enemy)}
    examples = ("feint",)
    event = FeintEvent

    def make(self, context: Context, **values: Any) -> Event:
        return FeintEvent(context.actor)
