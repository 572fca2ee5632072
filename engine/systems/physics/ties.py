"""What is tied to what. A cord has two ends, and all that cords join moves or stays as one."""

from ...world import WORN, Entity, Field, Item, Query
from ...world.perception import visible
from ...world.references import Ref
from ...world.shapes import Flag, Number
from ...world.traits import FIXED
from ..items.carrying import carrier_of

CORD = Field("cord", False, Flag(), "It can tie things.")
HANGS: Field[float] = Field("hangs", 0, Number(0, 10**4), "Metres that it falls if it is cut down.", until_moved=True)
TAUT = Field("taut", False, Flag(), "It is strung across the way, and trips whoever comes.", until_moved=True)
# What a cord is tied to, and the cords that are tied to a thing.
ENDS: Field[tuple[Entity, ...]] = Field("cord_ends", ())
CORDS: Field[tuple[Entity, ...]] = Field("tied_by", ())
ROPE_END: Field[Entity | None] = Field(
    "rope_end", None, Ref("kinds", "things"), "What hangs below a rope that is made fast.", on="settings"
)
TAIL: Field[Entity | None] = Field("hanging_end", None)
# The cord that holds it hand and foot.
BOND: Field[Entity | None] = Field("bound_by", None, on="characters")
# How many ends are tied in all the world, so that moving costs nothing while there are none.
KNOTS = Field("knots_tied", 0, on="world")


def is_rope(thing: Entity) -> bool:
    """A cord that is made for tying, and is not a cloth or a belt."""
    return thing[CORD] and not thing.has("soft") and thing[Item.type] is None


def rig_of(thing: Entity) -> list[Entity]:
    """Itself and all that is tied to it, however indirectly. What is fixed passes no pull on."""
    found = [thing]
    for one in found:
        if one is thing or not one[FIXED]:
            found += [other for other in (*one[ENDS], *one[CORDS]) if other.exists and other not in found]
    return found


def cord_for(actor: Entity, *others: Entity | None) -> Entity | None:
    """One with a free end that the actor can get at: what it carries first, and a rope before its clothes."""
    cords = (one for one in visible(actor) if one[CORD] and len(one[ENDS]) < 2 and one not in others)
    free = [one for one in cords if carrier_of(one) in (None, actor) and one[WORN] is None and not one[FIXED]]
    return min(free, key=lambda one: (bool(one[ENDS]), not is_rope(one), not one.is_within(actor)), default=None)


TIED = Query("tied", lambda one: bool(one[ENDS] or one[CORDS]), "A cord is tied to it, or it is such a cord.")
BOUND = Query("bound", lambda one: one[BOND] is not None, "It is tied hand and foot.")
