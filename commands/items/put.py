from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...engine.world.traits import CONTAINER, SUPPORTER
from ...events.items.put import PutEvent
from .drop import carried, in_inventory
from .take import takeable


def movable(actor: Character, thing: Entity) -> int:
    held = carried(actor, thing)
    return held + 1 if held else takeable(actor, thing) > 0


class PutCommand(Command):
    """Put something in a container or on a surface."""

    keyword, aliases, category = "Put", ("place", "insert", "store", "stow"), "Things"
    syntax = ("{item} in|into|inside {holder}", "{item} on|onto|upon {holder}")
    phrasings = ("drop|set|lay {item} in|into|on|onto {holder}",)
    slots = {
        "item": Things(movable, many=True, swept=in_inventory),
        "holder": Things(lambda actor, thing: thing[CONTAINER] or thing[SUPPORTER]),
    }
    examples = ("put key in sack", "put all on table")
    event = PutEvent
