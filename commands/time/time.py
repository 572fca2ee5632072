from ...engine.parsing import Command
from ...events.time.time import TimeEvent


class TimeCommand(Command):
    """Tell the time."""

    keyword, category = "Time", "Places"
    phrasings = (
        "what time is it",
        "check|tell time",
        "check|tell the time",
        "what day is it",
        "weather|date",
        "what's the time|weather",
        "what is the time|weather",
    )
    examples = ("time",)
    event = TimeEvent
