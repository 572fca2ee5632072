from ...engine.parsing import Command, Things
from ...events.author.teleport import AuthorTeleportEvent


class AuthorTeleportCommand(Command):
    """Go straight to any place."""

    keyword, aliases, category, for_authors = "Teleport", ("tp",), "Author", True
    syntax = ("{place}", "to {place}")
    slots = {"place": Things(among=lambda actor: actor.world.section("locations"), what="place")}
    examples = ("teleport to Cellar",)
    event = AuthorTeleportEvent
