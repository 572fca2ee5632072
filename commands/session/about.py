from ...engine.parsing import Command
from ...events.session.about import AboutEvent


class AboutCommand(Command):
    """Tell what game this is, and what it runs on."""

    keyword, aliases, category = "About", ("version", "credits", "info"), "Game"
    examples = ("about", "version")
    event = AboutEvent
