from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Location


class RouteEvent(Meta, frozen=True):
    place: Location


class RouteShownEvent(Outcome, frozen=True):
    actor: Character
    place: Location
    directions: tuple[str, ...]
    minutes: int
