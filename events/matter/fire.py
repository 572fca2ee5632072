"""Which flames feed on what they burn, and for how long."""

from ...engine.bus import Event, Outcome
from ...engine.world import PHYSICAL, Entity, Field, Tag
from ...engine.world.shapes import Minutes
from ...engine.world.traits import BURNING
from ..liquids.amounts import counts_as
from .expose import PROOF
from .properties import size_of

FIRE, WATER = "fire", "water"
_LARGE = 50

FLAMMABLE = Tag("flammable", "Fire can feed on it.", on=(*PHYSICAL, "liquids"))
STEADY = Tag("steady", "It burns without spreading or being used up, like a torch.", implies=("flammable",))
OILY = Tag("oily", "It is coated in something that burns off.", on=PHYSICAL)
FANNED = Tag("fanned", "Its fire burns twice as fast, and leaps to the next place.", on=PHYSICAL)
KINDLES = Tag("kindles", "It can start a fire without being alight, like a tinderbox.")
BURNS_FOR = Field("burns_for", 6, Minutes(1), "How long it feeds a fire; twice that if it is large.", on=PHYSICAL)
BURNT = Field("minutes_burnt", 0, on=PHYSICAL)


class BlazeEvent(Event, frozen=True):
    """A thing has been on fire for another minute."""

    thing: Entity


class HeatEvent(Event, frozen=True):
    """The fires in a place or a holder have had time to reach what else is there."""

    holder: Entity


class BurntEvent(Outcome, frozen=True):
    """A fire has run out of fuel. If `consumed`, the thing is about to be destroyed."""

    thing: Entity
    consumed: bool


def is_ablaze(thing: Entity) -> bool:
    """Whether its fire feeds on it. A flame on anything else, such as a lamp or a hearth, is only a light."""
    if not thing[BURNING] or thing[STEADY] or FIRE in thing[PROOF]:
        return False
    return counts_as(thing, FLAMMABLE.name) or thing[OILY]


def is_large(thing: Entity) -> bool:
    return size_of(thing) >= _LARGE


def heat_of(thing: Entity) -> int:
    """The strength of its fire."""
    return 2 + is_large(thing) + thing[FANNED] if is_ablaze(thing) else 1
