from ...engine.parsing import Command
from ...events.time.time import TimeEvent


class TimeCommand(Command):
    """Tell the time."""

    keyword, category = "Time", "Places"
    phrasings = ("what time is it", "check|tell time", "check|tell the time")
    examples = ("time",)
    event = TimeEvent
