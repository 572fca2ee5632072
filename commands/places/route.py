from ...engine.parsing import Command, Context, Things
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...events.places.route import RouteEvent, known_places
from .go import open_ways


class VisitedPlace(Things):
    def __init__(self) -> None:
        super().__init__(lambda actor, place: place is not actor.place, among=known_places, what="place")

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        if not isinstance(found, Miss):
            return found
        # "Go to" can take a direction too. Unknown words after it are likelier a place, but may be a slip for one.
        known = found.known
        return found._replace(weight=2, known=known and (lambda: [*known(), *open_ways(context.actor)]))


class RouteCommand(Command):
    """Tell the way to a place that you have visited."""

    keyword, aliases, category = "Route", ("directions",), "Places"
    syntax = ("to {place}", "{place}")
    phrasings = ("way to {place}", "how do i get to {place}")
    slots = {"place": VisitedPlace()}
    examples = ("route to mill",)
    event = RouteEvent
