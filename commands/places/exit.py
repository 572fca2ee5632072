from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...events.places.exit import ExitEvent


class ExitCommand(Command):
    """Get out of or off whatever you are in or on."""

    keyword, aliases, category = "Exit", ("stand",), "Places"
    phrasings = ("get|stand|climb up|out|off|down", "exit|leave {holder}", "get off {holder}", "get out of {holder}")
    slots = {"holder": Things(lambda actor, thing: actor.is_within(thing))}
    examples = ("exit", "get up")
    event = ExitEvent

    def make(self, context: Context, **values: Any) -> Event:
        return ExitEvent(context.actor)
