"""Anything is a weapon, by its hardness, weight and edge. A character's own keys describe its bare attack."""

from typing import Any, NamedTuple

from ...world import WORN, Character, Entity, Field, Item, Query, Tag
from ...world.fields import VARIABLE
from ...world.reading import Invalid, Reader
from ...world.references import Quality
from ...world.shapes import Choice, Flag, Number, Whole, Word
from ...world.traits import HELD, MATERIAL
from ..matter.properties import SHARP, force_of, hardness_of
from ..stats.afflictions import AFFLICTIONS, PREVENTS
from ..stats.body import hands_of


class Style(NamedTuple):
    damage: float = 1
    accuracy: int = 0
    # How well armour works against it.
    armour: float = 1
    needs_an_edge: bool = False
    skill: str = "melee"


STYLES = {
    "chop": Style(1.2, -10, 1, needs_an_edge=True),
    "slash": Style(1, 5, 1.25, needs_an_edge=True),
    "stab": Style(1, 0, 0.75, needs_an_edge=True),
    "crush": Style(1, 0, 0.5),
    "shoot": Style(1, 0, 0.75, skill="archery"),
    "throw": Style(0.8, -10, 1, skill="archery"),
}
RANGED = ("shoot", "throw")
_BARE_DAMAGE, _SOFT_DAMAGE = 4, 1
# The item level that suits a character, for each of its own levels.
ILVL_PER_LEVEL = 6

GEAR_LEVELS = Field(
    "gear_levels", False, Flag(), "Whether item level outweighs material, and gear is compared.", on="settings"
)


class Verb(Word):
    def read(self, raw: Any, reader: Reader) -> str:
        verb = super().read(raw, reader)
        if not (verb.isascii() and verb.isalpha()):
            raise Invalid('Give one plain verb, such as "bite".')
        return verb


DAMAGE: Field[float | None] = Field("damage", None, Number(0, 10**6), "The damage of a blow with it, or by it.")
STYLE = Field("style", "", Choice.of("chop", "slash", "stab", "crush"), "The way of striking that it is made for.")
STRIKE_VERB = Field("strike_verb", "", Verb(), 'The verb for its blows, such as "bite".')
GRIP = Field("hands", 1, Whole(1, 100), "How many hands it takes to hold.")
SHOOTS = Field("shoots", "", Quality(), "The kind of thing that it shoots.")
ARMOUR: Field[float | None] = Field(
    "armour", None, Number(0, 10**6), "How well it protects; else by hardness and ilvl."
)
SHIELD = Tag("shield", "Held, it blocks blows and shots.")


def damage_of(weapon: Entity) -> float:
    """Before its wielder's level, skill and gear."""
    if (stated := weapon[DAMAGE]) is not None:
        return stated
    if isinstance(weapon, Character):
        return _BARE_DAMAGE
    hardness = hardness_of(weapon)
    if not hardness and weapon[MATERIAL] is not None:
        return _SOFT_DAMAGE
    return _BARE_DAMAGE + force_of(weapon) // 2 + weapon[SHARP] * (hardness // 4)


def armour_of(piece: Entity) -> float:
    if (stated := piece[ARMOUR]) is not None:
        return stated
    if isinstance(piece, Character):
        return 0
    return hardness_of(piece) + (
        piece[Item.ilvl] / ILVL_PER_LEVEL if piece.world[GEAR_LEVELS] else piece[Item.ilvl] // 20
    )


def is_weapon(thing: Entity) -> bool:
    return isinstance(thing, Item) and bool(thing[DAMAGE] or thing[SHARP] or thing[STYLE] or thing[SHOOTS])


def is_weapon_or_shield(thing: Entity) -> bool:
    return is_weapon(thing) or thing[SHIELD]


def usual_style(weapon: Entity) -> str:
    return "shoot" if weapon[SHOOTS] else weapon[STYLE] or ("slash" if weapon[SHARP] else "crush")


def suits(weapon: Entity, style: str) -> bool:
    if style == "shoot":
        return bool(weapon[SHOOTS])
    return not STYLES[style].needs_an_edge or weapon[SHARP] or weapon[STYLE] == style


def ammunition(actor: Entity, weapon: Entity) -> Entity | None:
    kind = weapon[SHOOTS]
    return next((thing for thing in actor.descendants() if thing.matches(kind)), None) if kind else None


def held_by(character: Entity) -> list[Entity]:
    return [thing for thing in character.contents if thing[HELD]]


def can_hold(actor: Character, thing: Entity) -> bool:
    if not thing[HELD] and any("hold" in condition[PREVENTS] for condition in actor[AFFLICTIONS]):
        return False
    return thing[WORN] is None and thing[GRIP] <= hands_of(actor) and thing[Item.requirement] <= actor.level


def best_weapon(actor: Character, style: str = "", *, far: bool = False) -> Entity | None:
    """What is in hand comes first; then a bow at a distance, and the most damaging up close. None is bare hands."""

    def serves(thing: Entity) -> bool:
        way = style or usual_style(thing)
        if not (is_weapon(thing) or thing[HELD]) or thing[SHIELD] or not (suits(thing, way) and can_hold(actor, thing)):
            return False
        if way == "shoot":
            return bool(style) or ammunition(actor, thing) is not None
        is_missile = any(other[SHOOTS] != "" and thing.matches(other[SHOOTS]) for other in actor.contents)
        is_better = damage_of(thing) > damage_of(actor) or (is_weapon(thing) and thing[HELD]) or not suits(actor, way)
        return is_better and not is_missile

    def merit(thing: Entity) -> tuple[bool, bool, float]:
        return thing[HELD] and is_weapon(thing), bool(thing[SHOOTS]) == far, damage_of(thing)

    return max(filter(serves, actor.contents), key=merit, default=None)


ITS_DAMAGE = Query("damage", lambda one: one.get(VARIABLE + "damage", damage_of(one)), "The damage of a blow with it.")
ITS_ARMOUR = Query("armour", lambda one: one.get(VARIABLE + "armour", armour_of(one)), "How well it protects.")


def crowded_out(held: list[Entity], hands: int) -> list[Entity]:
    """Those that do not fit in so many hands, the first having first claim."""
    left_out = []
    for thing in held:
        if thing[GRIP] <= hands:
            hands -= thing[GRIP]
        else:
            left_out.append(thing)
    return left_out
