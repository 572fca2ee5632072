from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.ownership import is_free_for
from ...engine.systems.land.rights import may
from ...engine.world import Character, Entity
from ...engine.world.perception import visible
from ...engine.world.traits import CONTAINER, DEAD, FIXED
from ...events.crime.pickpocket import PickpocketEvent
from ...events.crime.steal import StealEvent
from ...events.items.take import TakeEvent


def anothers(actor: Character, thing: Entity) -> bool:
    is_guarded = not (is_free_for(actor, thing) and may(actor, "take", thing)) or carrier_of(thing) not in (None, actor)
    return thing.section == "things" and is_guarded


class StealCommand(Command):
    """Take what is someone else's. It is a crime if you are seen."""

    keyword, aliases, category = "Steal", ("swipe", "rob"), "Crime"
    syntax = ("{item}", "from {holder}")
    phrasings = ("pinch|nick|filch|pilfer {goods}",)
    slots = {
        "goods": Things(anothers, among=lambda actor: [one for one in visible(actor) if one.section == "things"]),
        "item": Things(lambda actor, thing: anothers(actor, thing) and not thing[FIXED], many=True),
        "holder": Things(lambda actor, thing: anothers(actor, thing) and thing[CONTAINER]),
    }
    examples = ("steal goblet", "steal from strongbox")
    event = StealEvent

    def make(self, context: Context, **values: Any) -> Event:
        actor, item = context.actor, next(iter(values.values()))
        if item.section == "characters" and not item[DEAD]:
            return (TakeEvent if item.matches("beast") and "item" in values else PickpocketEvent)(actor, item)
        is_rifled = "holder" in values or item[DEAD] or (item[FIXED] and item[CONTAINER])
        return StealEvent(actor, item, is_rifled)
