from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Named
from ...events.crime.sneak import SneakEvent
from ...events.minds.awareness import SNEAKING
from ...events.places.go import GoEvent
from ..places.go import GoCommand


class SneakCommand(Command):
    """Keep to the shadows from now on, until you stop. It is best begun out of sight."""

    keyword, aliases, category = "Sneak", ("hide", "creep", "crouch"), "Crime"
    phrasings = ("sneak|creep {direction}", "stop {stop}")
    slots = {
        "direction": GoCommand.slots["direction"],
        "stop": Named("way of moving", {"sneaking": True}, {"hiding": True}),
    }
    examples = ("sneak", "sneak north", "stop sneaking")
    event = SneakEvent

    def make(self, context: Context, **values: Any) -> Event | list[Event]:
        actor = context.actor
        if "direction" not in values:
            return SneakEvent(actor, **values)
        step = GoEvent(actor, values["direction"])
        return step if actor[SNEAKING] else [SneakEvent(actor), step]
