from ...engine.bus import Event
from ...engine.parsing import Command, Context, Duration
from ...events.places.wait import WaitEvent


class WaitCommand(Command):
    """Let time pass. "z" waits one turn."""

    keyword, aliases, category = "Wait", ("z",), "Places"
    syntax = ("{length}", "for {length}")
    slots = {"length": Duration()}
    examples = ("z", "wait 2 hours")
    event = WaitEvent

    def default(self, context: Context) -> Event:
        return WaitEvent(context.actor)
