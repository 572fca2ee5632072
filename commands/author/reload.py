from ...engine.parsing import Command
from ...events.author.reload import AuthorReloadEvent


class AuthorReloadCommand(Command):
    """Read the packs again, and keep the game as it stands."""

    keyword, category, for_authors = "Reload", "Author", True
    examples = ("reload",)
    event = AuthorReloadEvent
