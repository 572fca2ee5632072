from ...engine.parsing import Command, Named
from ...events.land.build import BuildEvent, structures


class BuildCommand(Command):
    """Put up a structure on your plot."""

    keyword, aliases, category = "Build", ("construct", "erect"), "Land"
    syntax = ("{structure}",)
    slots = {"structure": Named("structure", lambda actor: structures(actor.world))}
    examples = ("build hut",)
    event = BuildEvent
