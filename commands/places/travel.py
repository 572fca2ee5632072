from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context
from ...engine.systems.places.visits import has_visited
from ...engine.systems.places.ways import way_to
from ...events.places.go import GoEvent
from ...events.places.travel import TravelEvent
from .route import RouteCommand


class TravelCommand(Command):
    """Walk to a place that you have visited or been next to, stopping if anything gets in the way."""

    keyword, aliases, category = "Travel", ("goto",), "Places"
    syntax = ("to {place}", "{place}")
    phrasings = (
        "go|walk|run|head|return|ride|row|swim|cross to|into|in|inside|towards|toward {place}",
        "go|walk|head back|up|down|over|out to|into {place}",
        "go|enter|visit {place}",
        "find {place}",
    )
    slots = RouteCommand.slots
    examples = ("go to the mill", "travel to mill")
    event = TravelEvent

    def make(self, context: Context, **values: Any) -> Event:
        actor, place = context.actor, values["place"]
        direction = None if has_visited(actor, place) else way_to(actor, place)
        return TravelEvent(actor, place) if direction is None else GoEvent(actor, direction)
