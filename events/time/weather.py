from typing import Annotated

from ...engine.bus import Attempt, Event, Outcome
from ...engine.systems.time.weather import SPELL, WEATHERS
from ...engine.world import Entity
from ...engine.world.references import Ref
from ...engine.world.shapes import Minutes


class SummonWeatherEvent(Attempt, frozen=True):
    """Give a place, and those in it, this weather for a while. With no place, it is the region of the player."""

    weather: Annotated[Entity, Ref(WEATHERS.name)]
    minutes: Annotated[int, Minutes(1)] = SPELL
    region: Entity | None = None


class WeatherDueEvent(Event, frozen=True):
    """It is time for the weather to act again on a place that is watched. `last` is what it was then."""

    place: Entity
    last: Entity | None

    is_ambient = True


class WeatheredEvent(Outcome, frozen=True):
    """A weather has acted on an outdoor place: just now, or while nobody was there."""

    place: Entity
    weather: Entity


class WeatherChangedEvent(Outcome, frozen=True):
    """Somebody outdoors has seen the weather turn."""

    place: Entity
    weather: Entity
