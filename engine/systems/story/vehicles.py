"""What is entered, and then goes where its rider goes."""

from ...world import Entity, Exit, Field, Location, Tag
from ...world.shapes import Many, Word
from ...world.traits import NPC
from .frame import ENDING

VEHICLE = Tag("vehicle", "It goes wherever whoever is in it or on it goes.", implies=("enterable",))
TRAVELS: Field[tuple[str, ...]] = Field(
    "travels",
    (),
    Many(Word()),
    "The ways that suit it: tags of exits, names, kinds or tags of places, or directions. Else all but up and down.",
    implies=("vehicle",),
)


def vehicle_of(rider: Entity) -> Entity | None:
    """What it would take along. Nobody else drives off with a player aboard."""
    holder = rider.parent
    if holder is None or not holder[VEHICLE] or not isinstance(holder.parent, Location):
        return None
    return None if rider[NPC] and any(one in rider.world.viewers for one in holder.contents) else holder


def suits(vehicle: Entity, direction: str, way: Exit) -> bool:
    if not vehicle[TRAVELS]:
        return direction not in ("up", "down")
    # From open water, a boat can put in anywhere.
    if "water" in vehicle[TRAVELS] and vehicle.parent is not None and vehicle.parent.get("afloat"):
        return direction not in ("up", "down")
    # An author who has said when the way may be taken has not asked for water on the map.
    if "water" in vehicle[TRAVELS] and vehicle.matches("boat") and way.to and (way.to[ENDING] or way.if_ is not None):
        return direction not in ("up", "down")
    return any(one == direction or one in way.tags or (way.to and way.to.matches(one)) for one in vehicle[TRAVELS])
