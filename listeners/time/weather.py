from ...engine.bus import (
    BeganEvent,
    ConnectedEvent,
    Listener,
    MovedEvent,
    TimePassedEvent,
    check,
    effect,
    react,
    report,
)
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.systems.time.weather import (
    BRINGS,
    CLIMATE,
    SPELL,
    SUMMONED,
    WEATHERED,
    Summons,
    has_weather,
    next_change,
    weather_at,
    weathers_since,
)
from ...engine.world import Entity
from ...engine.world.durations import DAY, HOUR
from ...engine.world.perception import surroundings
from ...engine.world.traits import DESCRIPTION
from ...events.matter.expose import ExposeEvent
from ...events.places.go import GoEvent
from ...events.places.look import LookedEvent
from ...events.session.switch import SwitchedEvent
from ...events.time.weather import SummonWeatherEvent, WeatherChangedEvent, WeatherDueEvent, WeatheredEvent

_TIMER = "weather"
# Before this last part of a long wait, the weather acts a day at a time.
_CLOSELY_WATCHED = 7 * DAY


def _is_exposed(place: Entity) -> bool:
    return place[OUTDOORS] and has_weather(place)


class Weather(Listener):
    """Only a place that a player is in keeps a timer. Any other catches up when one comes."""

    @effect(before="usual")
    def catch_up_out_of_sight(self, event: GoEvent) -> None:
        way = event.way if event.actor in self.audience.viewers else None
        if way is not None and way.to is not None and _is_exposed(way.to):
            self._catch_up(way.to)

    @react(order="late")
    def step_into_it(self, event: MovedEvent) -> None:
        if event.to[OUTDOORS] and event.thing.parent is event.to and event.thing in self.audience.viewers:
            self._meet(event.thing)

    @react(order="late")
    def begin_in_it(self, event: BeganEvent | SwitchedEvent | ConnectedEvent) -> None:
        self._meet(event.character if isinstance(event, SwitchedEvent) else event.actor)

    @react
    def go_on(self, event: WeatherDueEvent) -> None:
        place = event.place
        if self.audience.present(place):
            weather = weather_at(place, self.world.now)
            if weather is not None and weather is not event.last:
                self.post(WeatherChangedEvent(place, weather))
            last, present = place[WEATHERED] or 0, [weather] if weather else []
            self._act(place, weathers_since(place, last) if self.world.now - last > SPELL else present)
            self._watch(place)

    @react
    def look_up_again(self, event: TimePassedEvent) -> None:
        place = event.actor.place
        if event.interrupted and place is not None and (self.world.due(place, _TIMER) or 0) > self.world.now + SPELL:
            self._act(place, weathers_since(place, place[WEATHERED] or 0))
            self._watch(place)

    @check("There is no sky there")
    def region_is_a_place(self, event: SummonWeatherEvent) -> bool:
        return self._region(event) is not None

    @effect
    def summon(self, event: SummonWeatherEvent) -> None:
        region, now = self._region(event), self.world.now
        assert region is not None
        places = dict.fromkeys(viewer.place for viewer in self.audience.viewers if viewer.is_within(region))
        before = {place: weather_at(place, now) for place in places if place is not None and place[OUTDOORS]}
        region[SUMMONED] = Summons(event.weather, now, now + event.minutes)
        for place, last in before.items():
            self.post(WeatherDueEvent(place, last))

    def _region(self, event: SummonWeatherEvent) -> Entity | None:
        if event.region is not None:
            return event.region.place
        place = next((one.place for one in self.credited(event)), None)
        return place and next((one for one in (place, *place.ancestors()) if one[CLIMATE]), place)

    def _meet(self, viewer: Entity) -> None:
        place = viewer.place
        if place is None or not _is_exposed(place):
            return
        weather = weather_at(place, self.world.now)
        if not self._catch_up(place) and weather is not None:
            for element, strength in weather[BRINGS].items():
                self.attempt(ExposeEvent(viewer, element, strength))
        self._watch(place)

    def _catch_up(self, place: Entity) -> bool:
        """Whether there was anything to catch up on."""
        last = place[WEATHERED]
        is_behind = last is None or (last < self.world.now and self.world.due(place, _TIMER) is None)
        if is_behind:
            self._act(place, weathers_since(place, last or 0))
        return is_behind

    def _act(self, place: Entity, weathers: list[Entity]) -> None:
        place[WEATHERED] = self.world.now
        for weather in weathers:
            self.post(WeatheredEvent(place, weather))
            for element, strength in weather[BRINGS].items():
                self.attempt(ExposeEvent(place, element, strength))

    def _watch(self, place: Entity) -> None:
        """Fair weather need not be looked at until it may change, but rain goes on soaking what is brought out."""
        weather = weather_at(place, self.world.now)
        if weather is not None:
            minutes = min(next_change(place), HOUR - self.world.now % HOUR) if weather[BRINGS] else next_change(place)
            if self.pace.clock.until - self.world.now > _CLOSELY_WATCHED + DAY:
                minutes = DAY
            self.world.schedule(place, _TIMER, minutes, WeatherDueEvent(place, weather))


class PlayerWeather(Listener):
    @report(order="surroundings")
    def describe(self, event: LookedEvent) -> None:
        if (around := surroundings(event.actor))[OUTDOORS]:
            self._tell_of(weather_at(around, self.world.now), event.actor)

    @report
    def tell_of_a_change(self, event: WeatherChangedEvent) -> None:
        """In a long wait, only the weather that it ends in is told."""
        place, end = event.place, self.pace.clock.until
        if all(weather_at(place, minute) is event.weather for minute in range(end, self.world.now, -SPELL)):
            for viewer in self.audience.present(place):
                if surroundings(viewer) is place:
                    self._tell_of(event.weather, viewer)

    def _tell_of(self, weather: Entity | None, viewer: Entity) -> None:
        if weather is not None and (description := weather[DESCRIPTION]) is not None:
            self.tell(viewer, self.prose(description, weather, actor=viewer))
