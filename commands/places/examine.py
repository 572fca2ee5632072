from ...engine.parsing import Command, Things
from ...events.places.examine import ExamineEvent


class ExamineCommand(Command):
    """Look closely at something."""

    keyword, aliases, category = "Examine", ("x", "inspect", "check", "study"), "Places"
    syntax = ("{item}",)
    slots = {"item": Things(many=True)}
    examples = ("examine well", "x me")
    event = ExamineEvent
