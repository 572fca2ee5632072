from ...engine.parsing import Command
from ...events.minds.recruit import RecruitEvent
from ..talk.topics import PERSON


class RecruitCommand(Command):
    """Ask someone to follow you and take your orders."""

    keyword, aliases, category = "Recruit", ("hire",), "People"
    syntax = ("{person}",)
    phrasings = ("invite {person}",)
    slots = {"person": PERSON}
    examples = ("recruit Zul",)
    event = RecruitEvent
