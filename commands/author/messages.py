from ...engine.parsing import Command, FreeText
from ...events.author.messages import AuthorMessagesEvent


class AuthorMessagesCommand(Command):
    """List the messages that a pack can reword, or those with some words in their name or text."""

    keyword, category, for_authors, greedy = "Messages", "Author", True, True
    syntax = ("", "{text}")
    slots = {"text": FreeText("words")}
    examples = ("messages", "messages fixed in place")
    event = AuthorMessagesEvent
