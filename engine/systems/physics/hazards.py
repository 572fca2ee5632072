"""What a fighter could drive a foe into."""

from ...world import Entity, Query
from ...world.traits import BURNING
from ..matter.properties import weight_of
from .terrain import water_at

# In kilograms: a torch is no fire to fall into.
_LEAST_FIRE = 8


def hazard(fighter: Entity) -> Entity | None:
    ground = fighter.parent.contents if fighter.parent is not None else ()
    fires = (one for one in ground if one.section == "things" and one[BURNING] and weight_of(one) > _LEAST_FIRE)
    return next(fires, None) or water_at(fighter.place)


HAZARD = Query("hazard", hazard, "A fire or water at hand, to drive a foe into.")
