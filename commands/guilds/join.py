from ...engine.parsing import Command, Named
from ...engine.world import Character, Entity
from ...events.guilds.join import JoinEvent


def every_guild(actor: Character) -> dict[str, Entity]:
    return {guild.name: guild for guild in sorted(actor.world.guilds.values())}


def other_guilds(actor: Character) -> dict[str, Entity]:
    return {name: guild for name, guild in every_guild(actor).items() if guild is not actor.guild}


class JoinCommand(Command):
    """Become a member of a guild, leaving your present one."""

    keyword, category = "Join", "Guilds"
    syntax = ("{guild}",)
    phrasings = ("join guild {guild}", "enlist in|with {guild}")
    slots = {"guild": Named("guild", other_guilds, every_guild)}
    examples = ("join Night Watch",)
    event = JoinEvent
