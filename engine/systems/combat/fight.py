"""Who is fighting whom, and how they stand."""

from math import ceil

from ...world import Character, Entity, Field, Query, Tag
from ...world.perception import surroundings
from ...world.shapes import Flag
from ...world.traits import NPC
from ..space.positions import ARMS_LENGTH, distance
from .health import is_alive

# How far apart a fight starts that opens with a shot, and how far a retreat goes.
LONG_RANGE = 2
# Where a pack gives positions, a pace is this many metres, and no foe takes more than so many to close in.
_PACE, _MOST_PACES = 15, 4

TACTICS = Field(
    "tactics", False, Flag(), "Whether foes show their moves, stand together, take cover and yield.", on="settings"
)
FOE: Field[Character | None] = Field("opponent", None, on="characters", until_moved=True)
# The paces at which it stands off from the fight.
GAP = Field("gap", 0, on="characters", until_moved=True)
# The minute of its last move in a fight.
LAST_MOVE: Field[int | None] = Field("last_fight_move", None, on="characters", until_moved=True)
MEEK = Tag("meek", "It does not fight back.", on="characters")


def can_fight(one: Entity, other: Entity) -> bool:
    return is_alive(one) and is_alive(other) and surroundings(one) is surroundings(other)


def foe_of(character: Entity) -> Character | None:
    """Whom it is fighting, here and now."""
    foe = character[FOE]
    return foe if foe is not None and can_fight(character, foe) else None


def characters_around(character: Entity) -> list[Character]:
    """Living or dead, and itself among them."""
    return [one for one in surroundings(character).descendants() if isinstance(one, Character)]


def assailants(character: Entity) -> list[Character]:
    """Those who are fighting it."""
    return [one for one in characters_around(character) if foe_of(one) is character]


def pressing(character: Entity) -> list[Character]:
    """The foes that are close enough to hinder it."""
    return [one for one in assailants(character) if not (one[MEEK] or gap(one, character))]


def paces_between(one: Entity, other: Entity) -> int:
    metres = distance(one, other) or 0
    return 0 if metres <= ARMS_LENGTH else min(_MOST_PACES, ceil(metres / _PACE))


def gap(one: Entity, other: Entity) -> int:
    return max(one[GAP], other[GAP]) if foe_of(one) or foe_of(other) else 0


FOE_NOW = Query("foe", foe_of, "Whom it is fighting.")
FIGHTING = Query("fighting", lambda one: foe_of(one) is not None, "It is in a fight.")


def disturbed(actor: Entity, target: Entity) -> list[Entity]:
    """A plot protects its things and its creatures, but is no sanctuary for a player or for one who attacks."""
    is_fair_game = isinstance(target, Character) and (not target[NPC] or foe_of(target) or foe_of(actor) is target)
    return [] if is_fair_game or target is actor else [target]
