from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...engine.world.traits import CONTAINER, DEAD, GOLD
from ...events.combat.loot import LootEvent


def lootable(actor: Character, thing: Entity) -> int:
    if thing[DEAD]:
        return 2 * bool(thing.contents or thing[GOLD])
    return thing[CONTAINER] and not thing.is_within(actor)


class LootCommand(Command):
    """Take the gold and all else from a body or a container."""

    keyword, aliases, category = "Loot", (), "Things"
    syntax = ("{target}",)
    phrasings = ("take|get gold from {target}",)
    slots = {"target": Things(lootable, many=True)}
    examples = ("loot bandit", "loot chest")
    event = LootEvent
