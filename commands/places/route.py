from ...engine.bus import Message
from ...engine.parsing import Command, Context, Things
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.world import Character, Entity
from ...events.places.go import has_visited
from ...events.places.route import RouteEvent, known_places
from ...events.places.ways import open_exits
from .go import open_ways


def _within_reach(actor: Character) -> list[Entity]:
    nearby = (way.to for way in open_exits(actor).values() if way.to is not None)
    return list(dict.fromkeys((*known_places(actor), *nearby)))


def _is_known(actor: Character, place: Entity) -> bool:
    """A place next door can be named, but is not offered: its name may be a surprise."""
    is_only_next_door = not has_visited(actor, place) and any(way.to is place for way in open_exits(actor).values())
    return place is not actor.place and not is_only_next_door


class Place(Things):
    def __init__(self) -> None:
        super().__init__(_is_known, among=_within_reach, what="place")

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        if not isinstance(found, Miss):
            return found._replace(likelihood=int(context.actor.place not in found.values))
        # "Go to" can take a direction too. Unknown words after it are likelier a place, but may be a slip for one.
        known = found.known
        reason = RouteCommand.not_found(**found.reason.values) if "what" in found.reason.values else found.reason
        return Miss(reason, found.at, known and (lambda: [*known(), *open_ways(context.actor)]), weight=2)


class RouteCommand(Command):
    """Tell the way to a place that you have visited."""

    keyword, aliases, category = "Route", ("directions",), "Places"
    syntax = ("to {place}", "{place}")
    phrasings = ("way to {place}", "how do i get to {place}", "where is {place}", "find {place}")
    slots = {"place": Place()}
    examples = ("route to mill",)
    event = RouteEvent

    not_found = Message('You have not yet found the way to {words}. Go by the exits, or see "map"')
