from itertools import chain
from typing import Any

from ...engine.parsing import Command, Context, Things
from ...engine.parsing.command import Made
from ...engine.parsing.lexicon import lexicon
from ...engine.script.awaited import wanted_with
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING, CONTAINER, FIXED, LOCKED, SUPPORTER
from ...events.crafting.use import UseEvent
from ...events.items.drop import DropEvent
from ...events.items.money import PutGoldEvent
from ...events.items.put import PutEvent
from ...events.liquids.dip import DipEvent
from ...events.matter.burn import BurnEvent
from ...events.talk.bribe import BribeEvent
from ..crafting.use import UseCommand, has_a_rule
from .drop import carried, in_inventory
from .money import Sum
from .take import takeable


def movable(actor: Character, thing: Entity) -> int:
    held = carried(actor, thing)
    return held + 1 if held else takeable(actor, thing) > 0


class PutCommand(Command):
    """Put something in a container or on a surface."""

    keyword, aliases, category = "Put", ("place", "insert", "store", "stow"), "Things"
    syntax = ("{item} in|into|inside {holder}", "{item} on|onto|upon {holder}")
    phrasings = (
        "drop|set|lay {item} in|into|on|onto {holder}",
        "drop|lower {item} down {holder}",
        "slide|slip|tuck|stuff|pack|load|deposit|stash {item} in|into|inside {holder}",
        "put|lay|spread|drape {item} over|atop {holder}",
        "throw|toss|leave|stick|dump {item} in|into|down {holder}",
        "hang|leave {item} on {holder}",
        "lean|prop {item} against {holder}",
        "put|place {item} back in|into|on {holder}",
        "return {item} to {holder}",
        "put {item} back",
        "put back {item}",
        "replace {item}",
        "put|place|drop|deposit|store|insert|throw|toss {gold} in|into|on|to {holder}",
    )
    slots = {
        "item": Things(movable, many=True, swept=in_inventory),
        "holder": Things(lambda actor, thing: thing[CONTAINER] or thing[SUPPORTER]),
        "gold": Sum(),
    }
    placed_by = "holder"
    examples = ("put key in sack", "put all on table")
    event = PutEvent
    is_told_back = True

    def make(self, context: Context, **values: Any) -> Made:
        """Putting a thing in a fire, a pond or a lock is using the one on the other."""
        if "holder" not in values:
            # To replace a fuse is to put it in the fuse box.
            heads = lexicon(values["item"]).heads if context.world[IDIOMS] else frozenset()
            fixtures = (one for one in context.scope if one[FIXED] and one is not values["item"])
            fittings = (one for one in fixtures if not heads.isdisjoint(lexicon(one).name[:-1]))
            home = next(chain(fittings, wanted_with(values["item"], context.scope)), values["item"].home)
            if home not in context.scope or home.section != "things":
                return DropEvent(context.actor, values["item"])
            values["holder"] = home
        if "gold" in values and values["holder"].section == "characters":
            return BribeEvent(context.actor, values["holder"], values["gold"])
        if "gold" in values:
            return PutGoldEvent(context.actor, **values)
        put = PutEvent(context.actor, **values)
        holder = put.holder
        is_active = (holder[BURNING] or holder[LIQUID] or holder[LOCKED]) and not (
            holder[CONTAINER] or holder[SUPPORTER]
        )
        # A battery is not put to the flame of a torch.
        is_a_part = holder[BURNING] and not holder[FIXED] and put.item.matches("hardware")
        if not is_active or is_a_part or has_a_rule(context, put):
            return put
        used = UseCommand().make(context, item=put.item, target=holder)
        if not isinstance(used, UseEvent | PutEvent):
            return used
        if holder[BURNING]:
            return BurnEvent(put.actor, put.item, holder)
        return DipEvent(put.actor, put.item, holder) if holder[LIQUID] else put
