from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context
from ...engine.parsing.pronouns import meant_by
from ...events.session.pronouns import PronounsEvent


class PronounsCommand(Command):
    """Tell what "it", "them", "him" and "her" stand for."""

    keyword, aliases, category = "Pronouns", ("nouns",), "Game"
    examples = ("pronouns",)
    event = PronounsEvent

    def make(self, context: Context, **values: Any) -> Event:
        meanings = ((word, tuple(meant_by(context, word, context.scope))) for word in ("it", "them", "him", "her"))
        return PronounsEvent(context.actor, tuple(pair for pair in meanings if pair[1]))
