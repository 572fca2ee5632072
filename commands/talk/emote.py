from ...engine.parsing import Command, Verbatim
from ...events.talk.emote import EmoteEvent


class EmoteCommand(Command):
    """Show those here what you do, in your own words. It changes nothing."""

    keyword, aliases, category, greedy = "Emote", ("pose",), "People", True
    syntax = ("{text}",)
    slots = {"text": Verbatim("words")}
    examples = ("emote bows low",)
    event = EmoteEvent
