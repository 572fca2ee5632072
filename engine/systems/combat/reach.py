"""Whether a fighter can come to grips with a foe, and what it has for one that it cannot."""

from ...world import Character, Entity, Query
from ...world.perception import barrier
from ...world.traits import FIXED
from ..matter.properties import hardness_of, weight_of
from ..space.heights import HEIGHT, perch_of
from ..stats.body import hands_of
from .fight import TACTICS, can_fight
from .weapons import SHOOTS, best_weapon

# In kilograms.
_LIGHTEST_MISSILE, _HEAVIEST_MISSILE = 0.2, 8


def can_get_at(fighter: Entity, foe: Entity) -> bool:
    perch = perch_of(foe)
    # A low tree is refuge enough from what has no hands.
    if perch is None and fighter.world[TACTICS] and not hands_of(fighter) and foe.parent and foe.parent[HEIGHT] >= 2:
        perch = foe.parent
    return can_fight(fighter, foe) and (perch is None or fighter.is_within(perch)) and barrier(fighter, foe) is None


def can_shoot(fighter: Entity) -> bool:
    weapon = best_weapon(fighter, far=True) if isinstance(fighter, Character) else None
    return weapon is not None and bool(weapon[SHOOTS])


def loose_missile(fighter: Entity) -> Entity | None:
    """The heaviest hard thing on the ground that it could throw."""
    ground = fighter.parent.contents if fighter.parent is not None and hands_of(fighter) else ()
    loose = (one for one in ground if one.section == "things" and not one[FIXED] and hardness_of(one))
    return max(
        (one for one in loose if _LIGHTEST_MISSILE <= weight_of(one) <= _HEAVIEST_MISSILE), key=weight_of, default=None
    )


CAN_SHOOT = Query("ready_to_shoot", can_shoot, "It would fight with a bow or the like, and has something to shoot.")
MISSILE = Query("loose_missile", loose_missile, "Something on the ground that it could throw.")
