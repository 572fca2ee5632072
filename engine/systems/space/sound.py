"""What is heard, and from where."""

from ...world import PHYSICAL, Entity, Field, Location, Prose, Relation
from ...world.perception import doors
from ...world.references import Say
from ...world.shapes import Number
from ...world.traits import CLOSED
from .positions import bearing, distance

# In metres: how far a sound carries, and how far apart neighbours are taken to be when they have no positions.
USUAL_LOUDNESS, NEXT_DOOR = 30, 20

SOUND: Field[Prose | None] = Field("sound", None, Say(), "What is heard by listening.", on=PHYSICAL)
SMELL: Field[Prose | None] = Field("smell", None, Say(), "What is noticed by smelling it.", on=PHYSICAL)
LOUDNESS: Field[float] = Field("loudness", USUAL_LOUDNESS, Number(0), "The metres that its sound carries.", on=PHYSICAL)


def _way_towards(hearer: Entity, source: Entity) -> str | None:
    place, far = hearer.place, source.place
    exits = place.exits if isinstance(place, Location) else {}
    return next((direction for direction, way in exits.items() if way.to is far), None)


def _is_far_door(hearer: Entity, source: Entity) -> bool:
    """A door stands in one place, and is as near to the other."""
    return hearer.place is not None and source.parent is not hearer.place and source in doors(hearer.place)


def heard_from(hearer: Entity, source: Entity) -> str | None:
    """The direction that a sound comes from, if it is made in another place."""
    if source.place is hearer.place or _is_far_door(hearer, source):
        return None
    return _way_towards(hearer, source) or bearing(hearer, source)


def can_hear(hearer: Entity, source: Entity, loudness: float | None = None) -> bool:
    """A shut door between neighbours halves how far a sound carries."""
    carries, place = source[LOUDNESS] if loudness is None else loudness, hearer.place
    metres = distance(hearer, source)
    if place is None or source.place is None:
        return False
    if _is_far_door(hearer, source):
        return True
    if source.place is place or place.is_within(source):
        return (metres or 0) <= carries
    direction = _way_towards(hearer, source)
    if direction is None:
        return metres is not None and metres <= carries
    door = place[Location.exits][direction].door
    is_shut = door is not None and door.exists and door[CLOSED]
    return (NEXT_DOOR if metres is None else metres) <= carries / (2 if is_shut else 1)


def _hears(hearer: Entity, like: Entity | str) -> bool:
    found = hearer.world.named("things", like) if isinstance(like, str) else like
    return found is not None and any(can_hear(hearer, source) for source in found.definition.instances)


HEARS = Relation("hears", _hears, "One of the other is within earshot, by its loudness.")
