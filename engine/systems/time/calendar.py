"""The time of day, which is worked out from the clock and so needs no state."""

from ...world import Condition, Field, Query, Roles, Tag, World
from ...world.durations import DAY, HOUR
from ...world.shapes import Whole
from ...world.traits import DARK

DAWN, DUSK = 6 * HOUR, 20 * HOUR

START_HOUR = Field("start_hour", 8, Whole(0, 23), "The hour of the day at which the game begins.", on="settings")


def minute_of_day(world: World) -> int:
    return (world[START_HOUR] * HOUR + world.now) % DAY


def day_number(world: World) -> int:
    """From 1."""
    return (world[START_HOUR] * HOUR + world.now) // DAY + 1


def is_night(world: World) -> bool:
    return not DAWN <= minute_of_day(world) < DUSK


def minutes_until(world: World, minute: int) -> int:
    """Until it is next that minute of the day."""
    return (minute - minute_of_day(world)) % DAY or DAY


class _AtNight(Condition):
    source = "night"

    def holds(self, roles: Roles) -> bool:
        return is_night(roles["self"].world)


OUTDOORS = Tag("outdoors", "It is dark at night, and open to the weather.", on="locations", brings={DARK: _AtNight()})

HOUR_OF_DAY = Query("hour", lambda one: minute_of_day(one.world) // HOUR, "The hour of the day, from 0 to 23.")
MINUTE = Query("minute", lambda one: minute_of_day(one.world) % HOUR, "The minutes past the hour.")
DATE = Query("date", lambda one: day_number(one.world), "Which day of the game it is, from 1.")
NIGHT = Query("night", lambda one: is_night(one.world), "It is between 20:00 and 6:00.")
DAYTIME = Query("day", lambda one: not is_night(one.world), "It is between 6:00 and 20:00.")
