from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, FreeText, Things
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.combat.health import is_alive
from ...engine.systems.minds.awareness import company_of, notices
from ...engine.systems.notice.errands import PURSUIT
from ...engine.world import Character, Entity
from ...engine.world.perception import can_see
from ...engine.world.words import quote
from ...events.crime.pickpocket import PickpocketEvent


class _Wanted(FreeText):
    """What is in a pocket cannot be seen, so any name will do."""

    no_name = Message("{words} names nothing")

    def match(self, context: Context, span: Span) -> Match | Miss:
        if span.words[0] == "from":
            return Miss(self.no_name(words=quote(span.text)), span.start, weight=-1)
        return super().match(context, span)


def _unwary(actor: Character) -> list[Character]:
    """To take from one of these is plainly to steal."""
    return [one for one in company_of(actor) if not notices(one, actor)] if actor.world[PURSUIT] else []


def _pocketed(actor: Character) -> list[Entity]:
    people = (one for one in company_of(actor) if one is not actor and is_alive(one))
    return [thing for one in people for thing in one.inventory if not can_see(actor, thing)]


class _Unseen(Things):
    """Where nothing fits, what was meant is a plain taking. Its choices would give away what is hidden."""

    def choices(self, context: Context) -> list[Choice]:
        return []

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        return []

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        return found if isinstance(found, Match) else Miss(found.reason, 0, weight=-1)


class PickpocketCommand(Command):
    """Lift something from someone's pocket. It is far easier if they have not noticed you."""

    keyword, category = "Pickpocket", "Crime"
    syntax = ("{person}", "{wanted} from {person}")
    phrasings = (
        "steal {wanted} from {person}",
        "steal {pocketed}",
        "pick pocket|pockets of {person}",
        "pick {person} pocket|pockets",
        "take|get|grab {wanted} from|off {mark}",
    )
    slots = {
        "person": Things(lambda actor, thing: thing is not actor and is_alive(thing)),
        "wanted": _Wanted("thing"),
        "mark": _Unseen(among=_unwary),
        "pocketed": _Unseen(among=_pocketed),
    }
    assumed = ("person",)
    examples = ("pickpocket guard", "steal key from guard")
    event = PickpocketEvent

    def make(self, context: Context, **values: Any) -> Event:
        if (thing := values.get("pocketed")) is not None:
            return PickpocketEvent(context.actor, thing.parent, thing.name)
        return PickpocketEvent(context.actor, values.get("mark") or values["person"], values.get("wanted", ""))
