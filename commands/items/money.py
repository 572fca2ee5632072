"""The slot for a sum of the actor's gold."""

from ...engine.narration import Message
from ...engine.parsing import Choice, Context, Slot
from ...engine.parsing.lexicon import TRAIT
from ...engine.parsing.slots import Match, Miss, read_number
from ...engine.parsing.tokens import Span, word_set
from ...engine.world.words import quote

_MONEY, _PADDING = word_set("gold coin coins money"), word_set("all my the of piece pieces")


class Sum(Slot):
    """Such as "2 gold", "a coin" or "all my money". A thing that is called so is likelier."""

    what = "sum of gold"
    unknown = Message("{words} is no sum of gold")

    def choices(self, context: Context) -> list[Choice]:
        return []

    def match(self, context: Context, span: Span) -> Match | Miss:
        first, *rest = span.words
        count = 1 if first == "a" else read_number(first)
        words = {*rest} if count is not None else {first, *rest}
        if not words & _MONEY or not words <= _MONEY | _PADDING or not context.actor.gold:
            return Miss(self.unknown(words=quote(span.text)), span.start, weight=-1)
        return Match(
            [context.actor.gold if count is None and "coin" not in words else 1 if count is None else count], TRAIT
        )
