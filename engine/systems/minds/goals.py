"""What a character wants, and the questions that its goals can ask of what it perceives."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from ...world import WORN, Character, Condition, Effects, Entity, Field, Query, Section
from ...world.perception import visible
from ...world.reading import Reader
from ...world.references import Do, If, Quality, Ref
from ...world.shapes import Form, Many, Minutes, Schema, Shape, Whole
from ...world.traits import FIXED, NPC
from ..combat.fight import TACTICS
from ..items.carrying import carrier_of
from ..items.food import EDIBLE
from ..items.ownership import is_free_for
from ..matter.fire import STEADY, WATER, is_ablaze, is_in_a_hearth
from ..matter.flow import ACTS_AS
from ..matter.liquids import ENDLESS, is_vessel, main_liquid
from .awareness import company_of, notices
from .followers import FOLLOWS

_ON = "goals"
NAMED_GOALS = Section(_ON, "What characters may want, for their own lists of goals to name.", short="do")
WHEN: Field[Condition | None] = Field("if", None, If(), "When it is wanted; self is whoever has it.", on=_ON)
DEED: Field[Effects | None] = Field("do", None, Do(), "One minute's work towards it.", on=_ON)
PRIORITY = Field("priority", 0, Whole(), "A higher one is tried first; below 0, it comes after the schedule.", on=_ON)
PAUSE = Field("every", 1, Minutes(1), "The least time between two pursuits of it.", on=_ON)


class Goal(Struct, frozen=True):
    do: Effects | None = None
    if_: Condition | None = None
    priority: int = 0
    every: int = 1


class _NamedOrStated(Shape[Entity | Goal]):
    named = Ref(_ON)
    stated = Form(Goal, required=("do",), do=Do(), if_=If(), priority=Whole(), every=Minutes(1))

    def read(self, raw: Any, reader: Reader) -> Entity | Goal:
        return self.stated.read(raw, reader) if isinstance(raw, dict) else self.named.read(raw, reader)

    def schema(self) -> Schema:
        return {"anyOf": [self.named.schema(), self.stated.schema()]}


GOALS: Field[tuple[Entity | Goal, ...]] = Field(
    "goals", (), Many(_NamedOrStated()), "What it wants, by name or written out.", on="characters", implies=("npc",)
)
HUNTS: Field[tuple[str, ...]] = Field(
    "hunts", (), Many(Quality()), "What it takes for prey, if not players and their followers.", on="characters"
)
# By a goal's place in its list: when it may next be pursued.
PAUSED: Field[Mapping[int, int]] = Field("goals_paused", {}, on="characters")


def goals_of(character: Entity) -> list[tuple[int, Goal]]:
    """With their places in its list, the most pressing first."""
    goals = [
        one if isinstance(one, Goal) else Goal(one[DEED], one[WHEN], one[PRIORITY], one[PAUSE])
        for one in character[GOALS]
    ]
    return sorted(enumerate(goals), key=lambda pair: -pair[1].priority)


def _prey(hunter: Entity) -> Entity | None:
    for one in () if hunter.has("yielded") else sorted(company_of(hunter), key=lambda one: one[NPC]):
        is_wanted = any(map(one.matches, hunter[HUNTS])) if hunter[HUNTS] else not one[NPC] or one[FOLLOWS]
        if is_wanted and one is not hunter[FOLLOWS] and notices(hunter, one) and not _passes_for_kin(one, hunter):
            return one
    return None


def _passes_for_kin(one: Entity, hunter: Entity) -> bool:
    """It wears something that is named for the hunter's sort: a bandit's cloak, a goblin mask. Muck fools a beast."""
    worn = (thing for thing in one.contents if thing[WORN] is not None) if one.world[TACTICS] else ()
    words = (word for thing in worn for word in re.findall("[a-z]+", thing.name.lower()))
    is_scentless = one.has("muddy") and hunter.matches("beast")
    return is_scentless or any(hunter.matches(word) or word in hunter.name.split()[-1:] for word in words)


def _free_to(one: Entity) -> Iterator[Entity]:
    """What it can see and use with no theft."""
    if isinstance(one, Character):
        yield from (thing for thing in visible(one) if carrier_of(thing) in (None, one) and is_free_for(one, thing))


def _is_water(vessel: Entity) -> bool:
    liquid = main_liquid(vessel)
    return liquid is not None and WATER in liquid[ACTS_AS]


def _pail(one: Entity) -> Entity | None:
    vessels = (thing for thing in _free_to(one) if is_vessel(thing) and not thing[FIXED])
    return max((thing for thing in vessels if _is_water(thing) or not main_liquid(thing)), key=_is_water, default=None)


def _is_loose_fire(thing: Entity) -> bool:
    """A log in a hearth is where it should be."""
    return is_ablaze(thing) and not (is_in_a_hearth(thing) or (thing.parent is not None and thing.parent[STEADY]))


PREY = Query("prey", _prey, "Someone that it notices and hunts.")
MEAL = Query("meal", lambda one: next((it for it in _free_to(one) if it[EDIBLE]), None), "Food that it may eat.")
BLAZE = Query("blaze", lambda one: next(filter(_is_loose_fire, visible(one)), None), "Something that it sees on fire.")
PAIL = Query("pail", _pail, "A vessel at hand for fighting a fire: one with water in it, or else an empty one.")
SUPPLY = Query(
    "water_supply",
    lambda one: next((it for it in _free_to(one) if it[ENDLESS] and _is_water(it)), None),
    "A well or the like that it can see.",
)
