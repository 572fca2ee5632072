from typing import Any, cast

from ...engine.bus import Event
from ...engine.narration import Message
from ...engine.parsing import Context, Verbatim
from ...engine.parsing.lexicon import NAME
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.company.chat import LAST_TELLER
from ...events.company.page import PageEvent
from .base import PLAYER, SharedCommand


class _Words(Verbatim):
    """Whatever they are, they outrank telling that player a fact or an order."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        return Match(cast(Match, super().match(context, span)).values, NAME + 1)


class _Reply(_Words):
    """Until someone has sent a message, "reply" is for whoever is here."""

    nobody = Message("Nobody has sent you a message")

    def match(self, context: Context, span: Span) -> Match | Miss:
        return (
            super().match(context, span) if context.actor[LAST_TELLER] else Miss(self.nobody(), span.start, weight=-1)
        )


class PageCommand(SharedCommand):
    """Tell one player something, wherever they are. It is kept for one who is away."""

    keyword, aliases, greedy = "Page", ("msg",), True
    syntax = ("{player} {text}",)
    phrasings = ("tell|whisper {player} {text}", "whisper to {player} {text}", "reply|r {answer}")
    slots = {"player": PLAYER, "text": _Words("words"), "answer": _Reply("words")}
    examples = ("tell Ann meet me at the gate", "reply on my way")
    event = PageEvent

    def make(self, context: Context, **values: Any) -> Event:
        actor, text = context.actor, values.get("text") or values["answer"]
        player: Any = values.get("player") or actor[LAST_TELLER]
        return PageEvent(actor, player, text.lstrip(",: ") or text)
