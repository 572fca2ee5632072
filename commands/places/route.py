from ...engine.parsing import Command, Context, Things
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.world import Character, Entity
from ...events.places.go import has_visited
from ...events.places.route import RouteEvent


class VisitedPlace(Things):
    def __init__(self) -> None:
        super().__init__(lambda actor, place: place is not actor.place, among=_visited, what="place")

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        # "Go to" can take a direction too, but unknown words after it were more likely meant for a place.
        return found._replace(weight=2) if isinstance(found, Miss) else found


def _visited(actor: Character) -> list[Entity]:
    return [place for place in actor.world.section("locations") if has_visited(actor, place)]


class RouteCommand(Command):
    """Tell the way to a place that you have visited."""

    keyword, aliases, category = "Route", ("directions",), "Places"
    syntax = ("to {place}", "{place}")
    phrasings = ("way to {place}", "how do i get to {place}")
    slots = {"place": VisitedPlace()}
    examples = ("route to mill",)
    event = RouteEvent
