from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context
from ...events.places.examine import ExamineEvent
from ...events.places.look import LookEvent
from .examine import ExamineCommand


class LookCommand(Command):
    """Describe where you are, or something in it."""

    keyword, aliases, category = "Look", ("l",), "Places"
    syntax = ("", "at {item}", "{item}")
    phrasings = ("look around|about|here", "look|l in|inside|into|on|through {item}", "where am i")
    slots = ExamineCommand.slots
    examples = ("l", "look at well", "look in chest")
    event = LookEvent

    def make(self, context: Context, **values: Any) -> Event:
        return ExamineEvent(context.actor, **values) if values else LookEvent(context.actor)
