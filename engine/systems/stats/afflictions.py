"""Conditions: poisons, diseases, blessings and changes of shape, all as data."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from ...world import Character, Effects, Entity, Field, Prose, Query, Section
from ...world.perception import visible
from ...world.reading import Invalid, Reader
from ...world.references import Do, Ref, Say
from ...world.shapes import Flag, Many, Minutes, Word
from ...world.words import quote, suggest


class _Granted(Word):
    def read(self, raw: Any, reader: Reader) -> str:
        reader.note_tag(tag := super().read(raw, reader))
        return tag


class _EventName(Word):
    def read(self, raw: Any, reader: Reader) -> str:
        name, events = super().read(raw, reader), reader.world.vocabulary.events

        def check() -> None:
            if name != "any" and name not in events:
                raise Invalid(f"{quote(name)} names no event.{suggest(name, events)}")

        reader.later(check)
        return name


_ON = "conditions"
CONDITION = Ref(_ON)
CONDITIONS = Section(_ON, "States that come over a character, for a time or until cured.")
LASTS = Field("lasts", 0, Minutes(), "How long it lasts; 0 for until it is cured.", on=_ON)
GRANTS: Field[tuple[str, ...]] = Field("grants", (), Many(_Granted()), "Tags that the sufferer has meanwhile.", on=_ON)
PREVENTS: Field[tuple[str, ...]] = Field(
    "prevents", (), Many(_EventName()), 'Actions that the sufferer cannot attempt, or "any".', on=_ON
)
SHAKEN_OFF = Field("shaken_off", False, Flag(), "A deed that it prevents a player from is spent on ending it.", on=_ON)
EVERY = Field("every", 1, Minutes(1), "The time between ticks.", on=_ON)
TRIFLING = Field("trifling", False, Flag(), "Its onset stops no journey, wait or rest.", on=_ON)
TICK: Field[Effects | None] = Field("tick", None, Do(), "What it does each time; self is the sufferer.", on=_ON)
BECOMES: Field[Entity | None] = Field("becomes", None, CONDITION, "What follows if it runs its course.", on=_ON)
REPLACES: Field[tuple[Entity, ...]] = Field("replaces", (), Many(CONDITION), "Conditions or sorts it ends.", on=_ON)
ONSET: Field[Prose | None] = Field("onset", None, Say(), "What the sufferer is told as it begins.", on=_ON)
RELIEF: Field[Prose | None] = Field("relief", None, Say(), "What the sufferer is told as it ends.", on=_ON)
IMMUNE: Field[tuple[Entity, ...]] = Field(
    "immune_to",
    (),
    Many(CONDITION),
    "Conditions, or sorts of them, that it keeps off.",
    on=("things", _ON, "callings", "talents"),
)


class Affliction(Struct, frozen=True):
    # The tags that the sufferer has only because of a condition.
    lent: tuple[str, ...] = ()
    # Who is to be credited with what it does.
    source: Character | None = None


AFFLICTIONS: Field[Mapping[Entity, Affliction]] = Field("afflictions", {}, on="characters")


def ending_timer(condition: Entity) -> str:
    return f"until {condition.definition.key}"


def is_helpless(character: Entity) -> bool:
    return any("any" in condition[PREVENTS] for condition in character[AFFLICTIONS])


INFECTS: Field[Entity | None] = Field("infects", None, CONDITION, "What its bare blows bring on.", on="characters")
BLESSES: Field[Entity | None] = Field("blesses", None, CONDITION, "What praying at it brings on.")
ALTAR = Query(
    "holy_place",
    lambda one: next((thing for thing in visible(one) if thing[BLESSES]), None),
    "Something at hand that blesses whoever prays.",
)
