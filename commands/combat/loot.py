from typing import Any

from ...engine.bus import Message
from ...engine.parsing import Command, Context, Things, Unclear
from ...engine.parsing.command import Made
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.money import HEAP
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.perception import is_opaque
from ...engine.world.traits import CONTAINER, DEAD, GOLD
from ...events.combat.loot import LootEvent
from ...events.items.take import TakeEvent


def lootable(actor: Character, thing: Entity) -> int:
    if thing[DEAD]:
        return 2 * bool(thing.contents or thing[GOLD])
    return (thing[CONTAINER] or thing[HEAP]) and not thing.is_within(actor)


class LootCommand(Command):
    """Take the gold and all else from a body or a container."""

    keyword, aliases, category = "Loot", (), "Things"
    syntax = ("{target}",)
    phrasings = (
        "take|get gold from {target}",
        "take|get|grab gold|coins|money",
        "take|get|grab the gold|coins|money",
    )
    slots = {"target": Things(lootable, many=True)}
    implied = {"take": {"only_gold": True}}
    examples = ("loot bandit", "loot chest")
    event = LootEvent

    no_gold = Message("You see no gold to be had here")

    def make(self, context: Context, **values: Any) -> Made:
        rich = (one for one in context.scope if one[GOLD] and lootable(context.actor, one) and not is_opaque(one))
        if (target := values.get("target") or next(rich, None)) is None:
            coins = [one for one in context.scope if one.matches("coin") and carrier_of(one) is None]
            if context.world[IDIOMS] and coins:
                return [TakeEvent(context.actor, one) for one in coins]
            raise Unclear(self.no_gold())
        return LootEvent(context.actor, target, "only_gold" in values)
