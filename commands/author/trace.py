from ...engine.parsing import Command, Named
from ...events.author.trace import AuthorTraceEvent


class AuthorTraceCommand(Command):
    """Show each event, and the rule that refuses one."""

    keyword, category, for_authors = "Trace", "Author", True
    syntax = ("{on}",)
    slots = {"on": Named("setting", {"on": True, "off": False})}
    examples = ("trace on", "trace off")
    event = AuthorTraceEvent
