from ...engine.parsing import Command, Things
from ...events.places.examine import ExamineEvent


class ExamineCommand(Command):
    """Look closely at something."""

    keyword, aliases, category, is_basic = "Examine", ("x", "inspect", "check", "study"), "Places", True
    syntax = ("{item}",)
    phrasings = ("watch|observe|admire|view|see|describe|count|investigate {item}",)
    slots = {"item": Things(many=True)}
    examples = ("examine well", "x me")
    event = ExamineEvent
