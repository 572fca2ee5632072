from ...engine.bus import Meta, Outcome
from ...engine.systems.places.visits import MappedPlace
from ...engine.world import Character


class MapEvent(Meta, frozen=True):
    """Show the explored places nearby, or with `whole`, every one."""

    whole: bool = False


class MapShownEvent(Outcome, frozen=True):
    """`places` begins where the actor is, and goes on by distance. `partial` means that more has been explored."""

    actor: Character
    places: tuple[MappedPlace, ...]
    partial: bool
