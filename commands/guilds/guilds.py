from ...engine.parsing import Command
from ...events.guilds.guilds import GuildsEvent


class GuildsCommand(Command):
    """List the guilds, with their leaders and your standing."""

    keyword, aliases, category = "Guilds", ("factions", "standing"), "Guilds"
    examples = ("guilds",)
    event = GuildsEvent
