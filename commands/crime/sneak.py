from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Named, Things
from ...events.crime.sneak import SneakEvent
from ...events.minds.awareness import SNEAKING
from ...events.places.go import GoEvent
from ...events.places.ways import way_through
from ..places.go import GoCommand


class SneakCommand(Command):
    """Keep to the shadows from now on, until you stop. It is best begun out of sight."""

    keyword, aliases, category = "Sneak", ("hide", "creep", "crouch"), "Crime"
    phrasings = (
        "sneak|creep {direction}",
        "sneak|creep|slip past|by|across|through|over|up|down|into {item}",
        "hide behind|under|in {item}",
        "stop {stop}",
    )
    slots = {
        "direction": GoCommand.slots["direction"],
        "item": Things(),
        "stop": Named("way of moving", {"sneaking": True}, {"hiding": True}),
    }
    examples = ("sneak", "sneak north", "stop sneaking")
    event = SneakEvent

    def make(self, context: Context, **values: Any) -> Event | list[Event]:
        actor = context.actor
        direction = way_through(actor, values.pop("item")) if "item" in values else values.get("direction")
        if direction is None:
            return SneakEvent(actor, **values)
        step = GoEvent(actor, direction)
        return step if actor[SNEAKING] else [SneakEvent(actor), step]
