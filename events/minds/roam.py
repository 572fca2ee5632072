from ...engine.bus import Action
from ...engine.world import Entity, Field, Location
from ...engine.world.references import Ref
from ...engine.world.shapes import Many

ROAMS: Field[tuple[Location, ...]] = Field(
    "roams", (), Many(Ref("locations")), "The places or regions that it wanders in; else anywhere.", on="characters"
)


class WanderEvent(Action, frozen=True):
    """Take any open way that stays within the actor's range."""

    # The going itself is checked.
    right = None


class HeadForEvent(Action, frozen=True):
    """Take one step towards a place, and leave its door as it was found."""

    place: Location

    right = None


def is_in_range(character: Entity, place: Entity) -> bool:
    return not character[ROAMS] or any(place is one or place.is_within(one) for one in character[ROAMS])
