from msgspec import Struct

from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Location


class MapEvent(Meta, frozen=True):
    """Show the explored places nearby, or with `whole`, every one."""

    whole: bool = False


class MappedPlace(Struct, frozen=True):
    place: Location
    # Where each of its visible exits leads; None for a place that has not been visited.
    ways: tuple[tuple[str, Location | None], ...]


class MapShownEvent(Outcome, frozen=True):
    """`places` begins where the actor is, and goes on by distance. `partial` means that more has been explored."""

    actor: Character
    places: tuple[MappedPlace, ...]
    partial: bool
