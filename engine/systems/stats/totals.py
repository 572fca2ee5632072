"""The one way in which gear, conditions and wounds change a character's numbers."""

from ...world import WORN, Entity, Field, Item
from ...world.traits import HELD
from .afflictions import AFFLICTIONS
from .body import WOUNDS, parts_of
from .callings import training_of
from .modifiers import MODIFIES


def in_use(character: Entity) -> list[Entity]:
    """What it wears, and what it holds that is not meant to be worn."""
    return [one for one in character.contents if one[WORN] is not None or (one[HELD] and one[Item.type] is None)]


def influences(character: Entity) -> list[Entity]:
    """Itself, what it uses, its conditions, its calling and its talents."""
    return [character, *in_use(character), *character[AFFLICTIONS], *training_of(character)]


def from_gear(character: Entity, number: Field[int]) -> int:
    return sum(thing[number] for thing in in_use(character))


def stat(character: Entity, name: str, base: float = 0) -> float:
    """`base` with every modifier of that name: points are added, then the sum of the percentages applied."""
    tables = [one[MODIFIES] for one in influences(character)]
    if wounds := character[WOUNDS]:
        tables += [part.wounded for called, part in parts_of(character).items() if called in wounds]
    if not (found := [table[name] for table in tables if name in table]):
        return float(base)
    return (base + sum(one.points for one in found)) * max(0, 1 + sum(one.percent for one in found) / 100)


def might(character: Entity) -> float:
    """What its gear's primary multiplies damage and spell power by."""
    return 1 + from_gear(character, Item.primary) / 100
