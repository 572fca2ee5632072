"""Who starts a fight, who joins one, who remembers it and who gives it up."""

from collections.abc import Mapping

from ...world import Character, Entity, Field, Query, Tag
from ...world.guild import GUILD
from ...world.shapes import Whole, Word
from ...world.traits import DEAD
from ..talk.topics import TOPICS
from .fight import MEEK, TACTICS, characters_around, foe_of
from .health import health, max_health

NERVE = Field("breaks_at", 0, Whole(0, 100), "The percent of its health at which it flees or yields.", on="characters")
YIELDS = Tag("yields", "When it breaks it yields, and it spares whoever yields to it.", on="characters")
ROBS = Tag("robs", "It takes the gold of whoever yields to it.", on="characters")
BAND = Field("band", "", Word(), "A word shared by those who fight for each other.", on="characters")
PEACEFUL = Tag("peaceful", "It starts no fight, whatever its kind.", on="characters")
YIELDED = Tag("yielded", "It has given up a fight, and will start no other.", on="characters")

# It has fled or yielded: its victors have been rewarded, and it does not break twice.
BEATEN = Field("has_been_beaten", False, on="characters")
# Who has attacked it since it was last unhurt.
GRUDGES: Field[tuple[Character, ...]] = Field("grudges", (), on="characters")
# Those from whom it has taken cover.
SHUNS: Field[tuple[Character, ...]] = Field("in_cover_from", (), on="characters", until_moved=True)
# Until when it leaves alone each who has yielded to it.
SPARES: Field[Mapping[Entity, int]] = Field("spares", {}, on="characters")
# It was told to stop, and joins no fight here unless it is attacked or ordered to.
STOOD_DOWN = Field("stood_down", False, on="characters", until_moved=True)


def _leader(one: Entity) -> Entity | None:
    """Read by its key, since minds stand on combat."""
    leader: Entity | None = one.get("follows")
    return leader


def are_allies(one: Entity, other: Entity) -> bool:
    if one is other or _leader(one) is not _leader(other):
        return False
    return (bool(one[BAND]) and one[BAND] == other[BAND]) or (one[GUILD] is not None and one[GUILD] is other[GUILD])


def is_shaken(fighter: Entity) -> bool:
    """The sight of a fallen ally halves what it will stand."""
    if not fighter[NERVE]:
        return False
    has_lost = any((one[DEAD] or one[YIELDED]) and are_allies(fighter, one) for one in characters_around(fighter))
    return 100 * health(fighter) <= min(99, fighter[NERVE] * (1 + has_lost)) * max_health(fighter)


def is_beaten(one: Entity) -> bool:
    return one[BEATEN] or one[DEAD]


def is_cowed(one: Entity) -> bool:
    """It will neither start a fight nor give chase."""
    return one[YIELDED] or is_shaken(one)


def bears_a_grudge(one: Entity, attacker: Entity) -> bool:
    return attacker in one[GRUDGES] and health(one) < max_health(one)


def expects(one: Entity, attacker: Entity) -> bool:
    """If so, the attacker has neither surprise nor a head start."""
    return one.world[TACTICS] and (bears_a_grudge(one, attacker) or foe_of(one) is attacker)


def spares(one: Entity, other: Entity) -> bool:
    leader = _leader(other) or other
    return one[SPARES].get(leader, 0) > one.world.now


def is_fierce(one: Entity) -> bool:
    """One that its author has given something to say is meant to be talked to."""
    is_sociable = one[TOPICS] or _leader(one) or one.get("wage") or one.get("asks") or one.has("tame")
    return not (one[PEACEFUL] or one[MEEK] or is_sociable or is_cowed(one))


IS_BEATEN = Query("beaten", is_beaten, "It has died, or has fled or yielded.")
FIERCE = Query("spoiling_for_a_fight", is_fierce, "Nothing holds it back from starting a fight.")
