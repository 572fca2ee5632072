from ...engine.parsing import Command
from ...events.guilds.guilds import GuildsEvent


class GuildsCommand(Command):
    """List the guilds, with their leaders and your standing."""

    keyword, aliases, category = "Guilds", ("factions", "standing"), "Guilds"
    phrasings = (
        "guild",
        "rank|treasury",
        "guild info|roster|members|rank|status",
        "check|show|list guild|guilds",
        "check|show my guild|rank|standing",
    )
    examples = ("guilds",)
    event = GuildsEvent
