"""The formulas of a fight. They roll no dice."""

from ...world import Character, Entity, Field, Item
from ...world.shapes import Whole
from ...world.traits import NPC
from ..matter.properties import SHARP, weight_of
from ..stats.afflictions import is_helpless
from ..stats.body import parts_of
from ..stats.skills import skill
from ..stats.totals import in_use, might, stat
from .fight import MEEK, TACTICS, pressing
from .weapons import DAMAGE, GEAR_LEVELS, RANGED, SHIELD, STYLES, armour_of, damage_of, held_by, is_weapon, usual_style

# A blow that takes this share of full health wounds the part that it lands on.
WOUNDING_SHARE = 0.3
# What a blow is multiplied by when its target is off balance or cannot see it coming.
OPENING_BONUS = 1.5
_BACKSTAB, _THROAT_CUT = 2, 9
# Each blow varies by this share either way.
SPREAD = 0.4
_AWKWARD_STYLE = 0.75
# The armour at which a blow is halved.
_HALVING_ARMOUR = 10
# Percent of damage for each of a weapon's item levels.
_ILVL_DAMAGE = 0.5
# Points on the odds: for each other foe at a target's side, and for meeting a move with its answer.
_FLANKING, _FORESEEN = 10, 25

BLOW_DAMAGE = Field(
    "blow_damage",
    100,
    Whole(1, 1000),
    "The percent of its damage that a blow does. Less makes longer fights.",
    on="settings",
)


def _bounded(percent: float) -> float:
    return min(95, max(5, percent))


def usual_damage(actor: Character, weapon: Entity | None, style: str) -> float:
    """An average blow, before the part struck and its armour."""
    means, way = weapon or actor, STYLES[style]
    is_stated = weapon is None and actor[DAMAGE] is not None
    scale = 1 if is_stated else (3 + actor.level) / 4 * (actor.world[BLOW_DAMAGE] / 100)
    base = damage_of(means) * scale * way.damage
    fit = 1 if style in (usual_style(means), "throw") else _AWKWARD_STYLE
    if actor.world[GEAR_LEVELS]:
        base *= 1 + means[Item.ilvl] * _ILVL_DAMAGE / 100
    return max(0, stat(actor, "damage", base)) * fit * might(actor) * (1 + skill(actor, way.skill) / 100)


def chance_to_hit(actor: Character, target: Character, style: str, *, aimed_at: str = "", close: bool = True) -> float:
    way, parts = STYLES[style], parts_of(target)
    edge = 3 * (actor.level - target.level) + (skill(actor, way.skill) - skill(target, "defence")) / 2
    aim = 25 * (1 - parts[aimed_at].size / max(part.size for part in parts.values())) + 5 if aimed_at else 0
    if actor.world[TACTICS]:
        edge += _FLANKING * sum(one is not actor for one in pressing(target))
    cramped = 20 if close and style == "shoot" else 0
    return _bounded(stat(actor, "accuracy", 75 + way.accuracy) + edge - aim - cramped - stat(target, "evasion"))


def covering(target: Entity, part: str) -> list[Entity]:
    """The gear over a part, best first."""
    types = parts_of(target)[part].covered_by
    return sorted((one for one in in_use(target) if one[Item.type] in types), key=lambda one: -armour_of(one))


def armour_at(target: Entity, part: str) -> float:
    return max(0, stat(target, "armour", sum(map(armour_of, (target, *covering(target, part))))))


def share_let_through(target: Entity, part: str, style: str, level: int = 1) -> float:
    """Of a blow by someone of that level. Where gear has levels, it must keep up with the foe's."""
    halving = _HALVING_ARMOUR + (max(0, level - 1) if target.world[GEAR_LEVELS] else 0)
    return halving / (halving + armour_at(target, part) * STYLES[style].armour) * share_felt(target, style)


def share_felt(target: Entity, style: str) -> float:
    return max(0, 1 - stat(target, f"{style} resistance") / 100) if target.world[TACTICS] else 1


def chance_to_block(target: Character, style: str, *, braced: bool) -> float:
    held = held_by(target)
    if any(thing[SHIELD] for thing in held):
        return _bounded((85 if braced else 15) + skill(target, "defence") / 4)
    if not braced or style in RANGED:
        return 0
    return _bounded((60 if any(map(is_weapon, held)) else 40) + skill(target, "defence") / 4)


def chance_to_dodge(target: Character) -> float:
    burden = sum(map(weight_of, in_use(target)))
    return _bounded(stat(target, "footwork", 65) + skill(target, "defence") / 4 - 2 * burden)


def chance_to_foil(target: Character, foe: Character, stance: str) -> float:
    """Of undoing a move with the stance that answers it."""
    if stance == "feint":
        plain = stat(target, "accuracy", 65) + skill(target, "melee") / 4
    else:
        plain = chance_to_dodge(target) if stance == "dodge" else chance_to_block(target, "crush", braced=True)
    return _bounded(min(100, plain + _FORESEEN) + 3 * (target.level - foe.level))


def ease_of(actor: Character, foe: Character) -> float:
    """How little there is to be learnt from fighting it, as the odds of a task: 100 for nothing."""
    return 100 if foe[MEEK] or is_helpless(foe) else 50 + 10 * (actor.level - foe.level)


def chance_to_break_away(actor: Character, foe: Character) -> float:
    return _bounded(stat(actor, "footwork", 70) + 3 * (actor.level - foe.level) - stat(foe, "footwork", 70) + 70)


def ambush_of(target: Character, weapon: Entity | None, style: str) -> float:
    """How many times harder a weapon in the hand strikes one who does not see it coming. No player is killed so."""
    if weapon is None or style in RANGED or not (target.world[TACTICS] and target[NPC]):
        return 1
    return _THROAT_CUT if target.has("asleep") and weapon[SHARP] else _BACKSTAB
