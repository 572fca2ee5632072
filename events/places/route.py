from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Location
from ..space.routes import route
from .go import has_visited


class RouteEvent(Meta, frozen=True):
    place: Location


class RouteShownEvent(Outcome, frozen=True):
    actor: Character
    place: Location
    directions: tuple[str, ...]


def known_route(actor: Character, to: Location) -> list[str] | None:
    """The quickest way through places that the actor has visited, if there is one."""
    if actor.place is None or not has_visited(actor, to):
        return None
    return route(actor, actor.place, to, lambda place: has_visited(actor, place))
