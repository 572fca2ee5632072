from ...engine.parsing import Command
from ...events.places.travel import TravelEvent
from .route import RouteCommand


class TravelCommand(Command):
    """Walk to a place that you have visited, stopping if anything gets in the way."""

    keyword, aliases, category = "Travel", ("goto",), "Places"
    syntax = ("to {place}", "{place}")
    phrasings = ("go|walk|run|head|return to {place}", "go|walk|head back to {place}")
    slots = RouteCommand.slots
    examples = ("go to the mill", "travel to mill")
    event = TravelEvent
