"""Going unnoticed, and the skills of a thief."""

from ...world import Character, Entity, Field
from ...world.traits import BURNING, GLOWING
from ..matter.properties import weight_of
from ..minds.awareness import COVER, is_wary
from ..stats.skills import skill
from ..stats.totals import in_use

PICKPOCKETING = "pickpocketing"

STEALTH = "stealth"


def chance_to_elude(sneak: Character, observer: Character) -> float:
    if sneak[COVER] is not None and not any(map(_shines, sneak.contents)):
        return 100
    burden = sum(map(weight_of, in_use(sneak)))
    odds = 70 + skill(sneak, STEALTH) + 3 * (sneak.level - observer.level) - 2 * burden - 25 * is_wary(observer)
    return min(95, odds - 30 * any(map(_shines, sneak.contents)))


def _shines(thing: Entity) -> bool:
    return thing[BURNING] or thing[GLOWING]


# Set only while a theft's own steps run, so that they pass the plot check and the owner's, and no other.
STEALING = Field("stealing", False, on="characters")
