from heapq import nsmallest

from ...engine.narration import Message
from ...engine.parsing import Choice, Command, Context, Slot
from ...engine.parsing.lexicon import NAME
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.story.players import MEMBER
from ...engine.world.words import quote

_MOST_OFFERED = 200


class SharedCommand(Command):
    category, only_for = "Company", "shared"


class Players(Slot):
    """Any player, by the whole name, here or not. Those who are in the world are offered."""

    what = "player"
    unknown = Message("No player is called {words}")

    def choices(self, context: Context) -> list[Choice]:
        others = (one for one in context.world.viewers if one is not context.actor and one[MEMBER])
        return [
            Choice(one.name, one)
            for one in nsmallest(_MOST_OFFERED, others, key=lambda one: one.place is not context.actor.place)
        ]

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = context.world.cast.find(span.text)
        if found is None or not found[MEMBER]:
            return Miss(self.unknown(words=quote(span.text)), span.start, weight=0)
        return Match([found], NAME + 1)


PLAYER = Players()
