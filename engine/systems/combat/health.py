"""Health and mana. Only a shortfall and its time are kept, so they return with the clock and nothing ticks."""

from collections.abc import Callable
from math import ceil

from ...world import Character, Entity, Field, Item, Query
from ...world.durations import HOUR
from ...world.fields import VARIABLE
from ...world.shapes import Number, Whole
from ...world.traits import DEAD
from ..stats.totals import from_gear, stat

# A minute of rest is worth this many of being up and about.
REST_FACTOR = 4
# The cause of the harm that a blow does. Armour has already taken its share, and the blow has been told.
BLOW = "attack"

FULL_HEALTH = Field(
    "health", 0, Whole(1, 10**9), "Its full health before gear, whatever its level.", on="characters", read_only=True
)
FULL_MANA = Field(
    "mana", 0, Whole(1, 10**9), "Its full mana before gear, whatever its level.", on="characters", read_only=True
)
VIGOUR = Field("vigour", 5.0, Number(0, 10**6), "The health that each level adds.", on="characters")
VICTORY_EXP: Field[int | None] = Field(
    "victory_exp", None, Whole(0), "Experience for killing it; else 100 a level.", on="characters"
)


def max_health(character: Entity) -> int:
    base = character[FULL_HEALTH] or character[VIGOUR] * (3 + character[Character.level])
    return max(1, round(stat(character, "max_health", base + from_gear(character, Item.stamina))))


def victory_exp(beaten: Entity) -> int:
    stated = beaten[VICTORY_EXP]
    return 100 * max(1, beaten[Character.level]) if stated is None else stated


def max_mana(character: Entity) -> int:
    return max(0, round(stat(character, "max_mana", character[FULL_MANA] or 18 + 2 * character[Character.level])))


class Pool:
    """`field` holds how much was missing, and when. It fills from empty in `refill` minutes."""

    def __init__(self, field: Field[tuple[float, int] | None], most: Callable[[Entity], int], refill: int) -> None:
        self.field, self.most, self.refill = field, most, refill

    def shortfall(self, character: Entity) -> float:
        if (last := character[self.field]) is None:
            return 0
        return max(0, last[0] - (character.world.now - last[1]) * self.most(character) / self.refill)

    def left(self, character: Entity) -> int:
        return max(0, self.most(character) - ceil(round(self.shortfall(character), 6)))

    def change(self, character: Entity, amount: float) -> None:
        missing = min(self.shortfall(character), self.most(character)) - amount
        character[self.field] = (missing, character.world.now) if missing > 0 else None

    def minutes_to_fill(self, character: Entity) -> float:
        return self.shortfall(character) * self.refill / max(1, self.most(character))


HEALTH_LOST: Field[tuple[float, int] | None] = Field("health_lost", None, on="characters")
MANA_SPENT: Field[tuple[float, int] | None] = Field("mana_spent", None, on="characters")
HEALTH, MANA = Pool(HEALTH_LOST, max_health, 8 * HOUR), Pool(MANA_SPENT, max_mana, 2 * HOUR)


def health(character: Entity) -> int:
    """Taking off gear can leave it at 1, but only harm kills."""
    return 0 if character[DEAD] else max(1, HEALTH.left(character))


def is_half_dead(character: Entity) -> bool:
    return 2 * health(character) <= max_health(character)


def minutes_to_recover(character: Entity) -> int:
    """The minutes of rest that would bring back all its health and mana."""
    return ceil(max(pool.minutes_to_fill(character) for pool in (HEALTH, MANA)) / REST_FACTOR)


def is_alive(entity: Entity) -> bool:
    return entity.section == "characters" and entity.exists and not entity[DEAD]


def _of_characters(name: str, answer: Callable[[Entity], int], doc: str) -> Query:
    """A pack's own variable of that name comes first."""

    def ask(one: Entity) -> object:
        own = one.get(VARIABLE + name)
        return answer(one) if own is None and one.section == "characters" else own

    return Query(name, ask, doc)


HEALTH_NOW = _of_characters("health", health, "The health that it has left.")
MAX_HEALTH = _of_characters("max_health", max_health, "Its health when unhurt.")
MANA_NOW = _of_characters("mana", MANA.left, "The mana that it has left.")
MAX_MANA = _of_characters("max_mana", max_mana, "Its mana when none is spent.")
