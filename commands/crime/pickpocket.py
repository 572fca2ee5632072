from ...engine.bus import Message
from ...engine.parsing import Command, Context, FreeText, Things
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.combat.health import is_alive
from ...engine.world.words import quote
from ...events.crime.pickpocket import PickpocketEvent


class _Wanted(FreeText):
    """What is in a pocket cannot be seen, so any name will do."""

    no_name = Message("{words} names nothing")

    def match(self, context: Context, span: Span) -> Match | Miss:
        if span.words[0] == "from":
            return Miss(self.no_name(words=quote(span.text)), span.start, weight=-1)
        return super().match(context, span)


class PickpocketCommand(Command):
    """Lift something from someone's pocket. It is far easier if they have not noticed you."""

    keyword, category = "Pickpocket", "Crime"
    syntax = ("{person}", "{wanted} from {person}")
    phrasings = ("steal {wanted} from {person}", "pick pocket|pockets of {person}", "pick {person} pocket|pockets")
    slots = {"person": Things(lambda actor, thing: thing is not actor and is_alive(thing)), "wanted": _Wanted("thing")}
    assumed = ("person",)
    examples = ("pickpocket guard", "steal key from guard")
    event = PickpocketEvent
