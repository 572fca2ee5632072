from ...engine.parsing import Command, Named
from ...events.session.new import NewEvent


class NewCommand(Command):
    """Start the game again from the beginning."""

    keyword, aliases, category = "New", ("restart",), "Game"
    phrasings = ("new game", "new|restart {anyway}", "new game {anyway}")
    slots = {"anyway": Named("confirmation", {"anyway": True})}
    examples = ("new", "new anyway")
    event = NewEvent
