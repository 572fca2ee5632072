from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Entity, Location
from ..space.routes import route
from .go import has_visited


class RouteEvent(Meta, frozen=True):
    place: Location


class RouteShownEvent(Outcome, frozen=True):
    actor: Character
    place: Location
    directions: tuple[str, ...]
    minutes: int


def known_places(actor: Character) -> list[Entity]:
    """The places that it has visited, and those around them. A visit changes a place, so no other is looked at."""
    visited = [one for one in (actor.home, actor.place, *actor.world.changed) if one and has_visited(actor, one)]
    return sorted({one for place in visited for one in (place, *place.ancestors())}, key=lambda one: one.serial)


def known_route(actor: Character, to: Location) -> list[str] | None:
    """The quickest way through places that the actor has visited, if there is one."""
    if actor.place is None:
        return None
    return route(actor, actor.place, to, lambda place: place is to or has_visited(actor, place))
