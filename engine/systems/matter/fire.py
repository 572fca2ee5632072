"""Which flames feed on what they burn, and for how long."""

from ...world import PHYSICAL, Character, Entity, Field, Tag
from ...world.perception import barrier, visible
from ...world.shapes import Minutes
from ...world.traits import BURNING, CONTAINER
from ..items.carrying import carrier_of
from .elements import PROOF
from .liquids import counts_as
from .properties import size_of

FIRE, WATER = "fire", "water"
_LARGE = 50

FLAMMABLE = Tag("flammable", "Fire can feed on it.", on=(*PHYSICAL, "liquids"))
STEADY = Tag("steady", "It burns without spreading or being used up, like a torch.", implies=("flammable",))
OILY = Tag("oily", "It is coated in something that burns off.", on=PHYSICAL)
FANNED = Tag("fanned", "Its fire burns twice as fast, and leaps to the next place.", on=PHYSICAL)
KINDLES = Tag("kindles", "It can start a fire without being alight, like a tinderbox.")
FLUED = Tag("flued", "A fire in it gives off no smoke, and alarms nobody, unless it can catch itself.")
BURNS_FOR = Field("burns_for", 6, Minutes(1), "How long it feeds a fire; twice that if it is large.", on=PHYSICAL)
BURNT = Field("minutes_burnt", 0, on=PHYSICAL)


def is_ablaze(thing: Entity) -> bool:
    """Whether its fire feeds on it. A flame on anything else, such as a lamp or a hearth, is only a light."""
    if not thing[BURNING] or thing[STEADY] or FIRE in thing[PROOF]:
        return False
    return counts_as(thing, FLAMMABLE.name) or thing[OILY]


def is_in_a_hearth(thing: Entity) -> bool:
    flued = (one for one in (thing, *thing.ancestors()) if one[FLUED])
    return any(one[STEADY] or (one[CONTAINER] and not one[FLAMMABLE]) for one in flued)


def is_large(thing: Entity) -> bool:
    return size_of(thing) >= _LARGE


def heat_of(thing: Entity) -> int:
    """The strength of its fire."""
    return 2 + is_large(thing) + thing[FANNED] if is_ablaze(thing) else 1


def is_flame(thing: Entity) -> bool:
    return thing[BURNING] or thing[KINDLES]


def to_hand_for(actor: Character, item: Entity) -> list[Entity]:
    """What the actor could use on an item without opening or asking for anything: its own things first."""
    near = [one for one in visible(actor) if one.section == "things" and one is not item]
    free = [one for one in near if carrier_of(one) in (None, actor) and barrier(actor, one) is None]
    return sorted(free, key=lambda one: not one.is_within(actor))
