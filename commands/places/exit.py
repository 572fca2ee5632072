from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...events.places.exit import ExitEvent


class ExitCommand(Command):
    """Get out of or off whatever you are in or on."""

    keyword, category = "Exit", "Places"
    phrasings = (
        "get|climb out|off",
        "disembark",
        "leave|exit room|building",
        "leave|exit the|this room|building|place",
        "exit|leave {place}",
        "exit|leave {holder}",
        "get|climb off {holder}",
        "get|climb out of {holder}",
        "get|climb down from {holder}",
    )
    slots = {
        "holder": Things(lambda actor, thing: actor.is_within(thing)),
        "place": Things(among=lambda actor: [place] if (place := actor.place) else [], what="place around you"),
    }
    examples = ("exit", "get off")
    event = ExitEvent

    def make(self, context: Context, **values: Any) -> Event:
        return ExitEvent(context.actor)
