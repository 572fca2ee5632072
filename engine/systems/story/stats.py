"""Numbers that a pack gives every character, such as sanity. Each is kept as a variable, within its bounds."""

from typing import NamedTuple

from ...narration import Narrator, Phrase
from ...world import Condition, Entity, Field, Formula, Prose, Section
from ...world.fields import VARIABLE
from ...world.references import If, Say, Sum
from ..stats.totals import stat

STATS = Section("stats", "Numbers that every character has, shown by status and in the status bar.", short="most")
LEAST: Field[Formula | None] = Field("least", None, Sum(), "Its lowest value; 0 if left out.", on=STATS.name)
MOST: Field[Formula | None] = Field("most", None, Sum(), "Its highest value, if it has one.", on=STATS.name)
FIRST: Field[Formula | None] = Field("start", None, Sum(), 'Its first value; else "most", else "least".', on=STATS.name)
SHOWN: Field[Condition | None] = Field("if", None, If(), "It is shown only while this holds.", on=STATS.name)
IN_WORDS: Field[Prose | None] = Field("text", None, Say(), "What is shown in place of its number.", on=STATS.name)


class Reading(NamedTuple):
    name: str
    value: float
    least: float
    most: float | None
    text: str | None = None


def _number(character: Entity, formula: Formula | None) -> float | None:
    value = None if formula is None else formula.value({"self": character, "actor": character})
    return value if isinstance(value, int | float) else None


def _words(character: Entity, text: Prose | None) -> str | None:
    roles = {"self": character, "actor": character}
    return None if text is None else Narrator(character.world).words(Phrase(text.template(roles), roles))


def bounded(character: Entity, which: Entity, value: float) -> float:
    most = _number(character, which[MOST])
    value = max(_number(character, which[LEAST]) or 0, value if most is None else min(most, value))
    return int(value) if value == int(value) else value


def unmodified(character: Entity, which: Entity) -> float:
    """Without what its gear and conditions add."""
    value = character.get(VARIABLE + which.definition.key)
    if not isinstance(value, int | float):
        value = _number(character, which[FIRST] or which[MOST]) or 0
    return bounded(character, which, value)


def value_of(character: Entity, which: Entity) -> float:
    return bounded(character, which, stat(character, which.definition.key, unmodified(character, which)))


def stats_of(character: Entity) -> list[Reading]:
    """Those to show, in the order written."""
    return [
        Reading(
            one.name,
            value_of(character, one),
            _number(character, one[LEAST]) or 0,
            _number(character, one[MOST]),
            _words(character, one[IN_WORDS]),
        )
        for one in character.world.section(STATS.name)
        if (shown := one[SHOWN]) is None or shown.holds({"self": character, "actor": character})
    ]
