from ...engine.parsing import Command, Named
from ...engine.systems.land.structures import structures
from ...engine.world import Character, Entity
from ...engine.world.traits import ALIASES
from ...events.land.build import BuildEvent


def _by_alias(actor: Character) -> dict[str, Entity]:
    return {alias: one for one in structures(actor.world).values() for alias in one[ALIASES]}


class BuildCommand(Command):
    """Put up a structure on your plot."""

    keyword, aliases, category = "Build", ("construct", "erect"), "Land"
    syntax = ("{structure}",)
    slots = {"structure": Named("structure", lambda actor: structures(actor.world), _by_alias)}
    examples = ("build hut",)
    event = BuildEvent
