"""The formulas of a fight. They roll no dice."""

from ...world import Character, Entity, Item
from ..matter.properties import weight_of
from ..stats.body import parts_of
from ..stats.skills import skill
from ..stats.totals import in_use, might, stat
from .weapons import DAMAGE, RANGED, SHIELD, STYLES, armour_of, damage_of, held_by, is_weapon, usual_style

# A blow that takes this share of full health wounds the part that it lands on.
WOUNDING_SHARE = 0.3
# What a blow is multiplied by when its target is off balance or cannot see it coming.
OPENING_BONUS = 1.5
# Each blow varies by this share either way.
SPREAD = 0.4
_AWKWARD_STYLE = 0.75
# The armour at which a blow is halved.
_HALVING_ARMOUR = 10


def _bounded(percent: float) -> float:
    return min(95, max(5, percent))


def usual_damage(actor: Character, weapon: Entity | None, style: str) -> float:
    """An average blow, before the part struck and its armour."""
    means, way = weapon or actor, STYLES[style]
    is_stated = weapon is None and actor[DAMAGE] is not None
    base = damage_of(means) * (1 if is_stated else (3 + actor.level) / 4) * way.damage
    fit = 1 if style in (usual_style(means), "throw") else _AWKWARD_STYLE
    return max(0, stat(actor, "damage", base)) * fit * might(actor) * (1 + skill(actor, way.skill) / 100)


def chance_to_hit(actor: Character, target: Character, style: str, *, aimed_at: str = "", close: bool = True) -> float:
    way, parts = STYLES[style], parts_of(target)
    edge = 3 * (actor.level - target.level) + (skill(actor, way.skill) - skill(target, "defence")) / 2
    aim = 25 * (1 - parts[aimed_at].size / max(part.size for part in parts.values())) + 5 if aimed_at else 0
    cramped = 20 if close and style == "shoot" else 0
    return _bounded(stat(actor, "accuracy", 75 + way.accuracy) + edge - aim - cramped - stat(target, "evasion"))


def covering(target: Entity, part: str) -> list[Entity]:
    """The gear over a part, best first."""
    types = parts_of(target)[part].covered_by
    return sorted((one for one in in_use(target) if one[Item.type] in types), key=lambda one: -armour_of(one))


def armour_at(target: Entity, part: str) -> float:
    return max(0, stat(target, "armour", sum(map(armour_of, (target, *covering(target, part))))))


def share_let_through(target: Entity, part: str, style: str) -> float:
    return _HALVING_ARMOUR / (_HALVING_ARMOUR + armour_at(target, part) * STYLES[style].armour)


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


def chance_to_break_away(actor: Character, foe: Character) -> float:
    return _bounded(stat(actor, "footwork", 70) + 3 * (actor.level - foe.level) - stat(foe, "footwork", 70) + 70)
