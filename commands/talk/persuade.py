from ...engine.bus import Event
from ...engine.parsing import Command, Context
from ...events.talk.persuade import PersuadeEvent
from .topics import PERSON


class PersuadeCommand(Command):
    """Try to win someone's regard with words."""

    keyword, aliases, category = "Persuade", ("charm", "flatter", "convince", "haggle"), "People"
    syntax = ("{person}", "with {person}")
    phrasings = (
        "reason|plead|bargain|negotiate|argue|flirt with {person}",
        "beg|befriend {person}",
    )
    slots = {"person": PERSON}
    examples = ("persuade guard",)
    event = PersuadeEvent

    def default(self, context: Context) -> Event | None:
        return (
            PersuadeEvent(context.actor, context.partner)
            if context.partner in context.scope and context.partner
            else None
        )
