"""The weather is worked out from the seed, the region and the clock, so a far region needs no timer and no state."""

from collections.abc import Mapping
from itertools import accumulate

from msgspec import Struct

from ...world import Chance, Entity, Field, Query, Section
from ...world.durations import HOUR
from ...world.references import Placement, Placements, Ref
from ...world.shapes import Table, Whole
from ..matter.elements import ElementName

# How long the weather holds.
SPELL = 4 * HOUR
# How many spells back a place that was left alone looks for each weather of its climate.
_LONGEST_MEMORY = 120

WEATHERS = Section("weathers", "What the sky can do.")
BRINGS: Field[Mapping[str, int]] = Field(
    "elements", {}, Table(Whole(1), ElementName()), "What it exposes the outdoors to, with strengths.", on=WEATHERS.name
)
CLIMATE: Field[tuple[Placement, ...]] = Field(
    "climate",
    (),
    Placements(Ref(WEATHERS.name)),
    'The weathers of this place and those in it, with their odds, as in {"clear": 3, "rain": 1}.',
    on="locations",
)


class Summons(Struct, frozen=True):
    weather: Entity
    start: int
    end: int


SUMMONED: Field[Summons | None] = Field("summoned_weather", None, on="locations")
# The last minute at which the weather acted on it.
WEATHERED: Field[int | None] = Field("weathered", None, on="locations")


def _drawn(region: Entity, spell: int) -> Entity:
    climate = region[CLIMATE]
    bounds = list(accumulate(one.count for one in climate))
    draw = Chance(region).fraction_for(f"weather {spell}") * bounds[-1]
    weather: Entity = next(one.what for one, bound in zip(climate, bounds, strict=True) if draw < bound)
    return weather


def weather_at(place: Entity, minute: int) -> Entity | None:
    """The nearest place around it that has a climate, or summoned weather, decides."""
    for region in (place, *place.ancestors()):
        if (summons := region[SUMMONED]) is not None and summons.start <= minute < summons.end:
            return summons.weather
        if region[CLIMATE]:
            return _drawn(region, minute // SPELL)
    return None


def has_weather(place: Entity) -> bool:
    return any(region[CLIMATE] or region[SUMMONED] for region in (place, *place.ancestors()))


def next_change(place: Entity) -> int:
    """The minutes until its weather may next change."""
    now = place.world.now
    ends = (one.end - now for region in (place, *place.ancestors()) if (one := region[SUMMONED]) and one.end > now)
    return min((SPELL - now % SPELL, *ends))


def weathers_since(place: Entity, minute: int) -> list[Entity]:
    """Each weather that it has had from then to now, once, in the order of their last spells."""
    now = place.world.now
    starts = {spell * SPELL for spell in range(max(minute // SPELL, now // SPELL - _LONGEST_MEMORY), now // SPELL + 1)}
    starts |= {one.start for region in (place, *place.ancestors()) if (one := region[SUMMONED])}
    latest_first = (weather_at(place, max(minute, start)) for start in sorted({*starts, now}, reverse=True))
    return [weather for weather in dict.fromkeys(latest_first) if weather is not None][::-1]


WEATHER = Query("weather", lambda one: weather_at(one, one.world.now), "The weather over where it is.")
