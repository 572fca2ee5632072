"""A character's day. Where it should be follows from the clock, so nobody far from a player needs a timer."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from ...world import Effects, Entity, Field, Location, Prose, Query
from ...world.durations import DAY, read_clock
from ...world.reading import Reader
from ...world.references import Do, Ref, Say
from ...world.shapes import Flag, Form, Schema, Shape, Table, expected
from ..combat.fight import foe_of
from ..time.calendar import minute_of_day
from .followers import FOLLOWS


class _TimeOfDay(Shape[int]):
    def read(self, raw: Any, reader: Reader) -> int:
        if (minute := read_clock(str(raw))) is None:
            raise expected('a time of day, such as "8", "20:30" or "8 pm"', raw)
        return minute

    def schema(self) -> Schema:
        return {"type": "string"}


class Appointment(Struct, frozen=True):
    at: Location | None = None
    doing: Prose | None = None
    asleep: bool = False
    do: Effects | None = None


SCHEDULE: Field[Mapping[int, Appointment]] = Field(
    "schedule",
    {},
    Table(Form(Appointment, short="at", at=Ref("locations"), doing=Say(), asleep=Flag(), do=Do()), _TimeOfDay()),
    'Where it goes at each time of day, as in {"8": "Smithy", "22": {"at": "Loft", "asleep": true}}.',
    on="characters",
    implies=("npc",),
)
# When the last appointment that it kept, or gave up on, began.
KEPT: Field[int | None] = Field("appointment_kept", None, on="characters")


def appointment_of(character: Entity, ago: int = 0) -> tuple[int, Appointment]:
    """The one in force, and the minute of the game at which it began. The character must have a schedule."""
    world, schedule = character.world, character[SCHEDULE]
    minute = minute_of_day(world) - ago
    since, start = min(((minute - start) % DAY, start) for start in schedule)
    return world.now - ago - since, schedule[start]


def occupation_of(character: Entity) -> Prose | None:
    """What it is seen to be doing, once it has got to its appointment."""
    if not character[SCHEDULE] or character[FOLLOWS] or foe_of(character):
        return None
    start, appointment = appointment_of(character)
    return appointment.doing if character[KEPT] == start and appointment.at in (None, character.place) else None


def minutes_to_next(character: Entity) -> int:
    minute = minute_of_day(character.world)
    return min((start - minute) % DAY or DAY for start in character[SCHEDULE])


DOING = Query("doing", occupation_of, "What its schedule has it doing now.")
