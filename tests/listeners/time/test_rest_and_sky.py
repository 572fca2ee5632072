import pytest

from questbus import Character, Item
from questbus.engine.bus import Listener, LoadedEvent, Phrase, effect
from questbus.engine.systems.time.calendar import OUTDOORS, START_HOUR
from questbus.engine.systems.time.comfort import COMFORT
from questbus.engine.systems.time.weather import BRINGS, CLIMATE, SPELL, weather_at
from questbus.engine.world import Exit, Location
from questbus.engine.world.definition import Definition
from questbus.engine.world.durations import DAY, HOUR
from questbus.engine.world.references import Placement
from questbus.events.matter.expose import ExposeEvent
from questbus.events.places.go import GoEvent
from questbus.events.places.wait import WaitEvent
from questbus.events.space.sound import NoiseEvent
from questbus.events.time.calendar import DawnEvent, DuskEvent
from questbus.events.time.rest import RestedEvent, RestEvent, SleepEvent
from questbus.events.time.weather import SummonWeatherEvent
from questbus.listeners.places.enter import Enter
from questbus.listeners.places.go import Go
from questbus.listeners.places.wait import Wait
from questbus.listeners.space.sound import Sound
from questbus.listeners.time.rest import PlayerRest, Rest
from questbus.listeners.time.sky import Sky
from questbus.listeners.time.weather import Weather


class Elements(Listener):
    @effect
    def accept(self, event: ExposeEvent):
        """An attempt with no effect is refused, and would not be among the turn's events."""


@pytest.fixture
def hero(stage):
    stage.connect(Wait, Rest, PlayerRest, Enter, Go, Sound, Sky, Weather)
    Elements(stage.bus)
    return stage.add(Character(name="Brakka"))


@pytest.fixture
def rain(stage):
    return stage.world.define(Definition("weathers", "rain", {BRINGS.key: {"water": 1}}))


@pytest.fixture
def moor(stage, rain):
    moor = stage.add(Location("Moor"), values={OUTDOORS: True, CLIMATE: (Placement(rain),)})
    stage.place.exits = {"out": Exit(moor)}
    return moor


def of(kind, turn):
    return [event for event in turn.events if isinstance(event, kind)]


def ring_after(stage, hero, minutes):
    stage.world.schedule(hero, "bell", minutes, NoiseEvent(hero, Phrase("Dong", {})))


@pytest.mark.parametrize("kind", [WaitEvent, RestEvent])
@pytest.mark.parametrize("length", [0, -5, 366 * DAY, 1.5])
def test_a_senseless_length_is_refused(stage, hero, kind, length):
    assert (stage.post(kind(hero, length)).refusal, stage.world.now) == ("length_is_sensible", 0)


def test_an_interrupted_rest_counts_only_the_time_spent(stage, hero):
    ring_after(stage, hero, 20)
    turn = stage.post(RestEvent(hero, 2 * HOUR))
    assert (turn.text, of(RestedEvent, turn)[0].minutes) == ("Your rest is cut short after 20 minutes.", 20)


def test_sleep_takes_the_best_bed_and_lasts_until_dawn(stage, hero):
    stage.world[START_HOUR] = 23
    beds = [stage.add(Item(name="cot", tags=("enterable",)), values={COMFORT: comfort}) for comfort in (2, 3)]
    turn = stage.post(SleepEvent(hero))
    assert (hero.parent, stage.world.now, of(RestedEvent, turn)[0].minutes) == (beds[1], 7 * HOUR, 21 * HOUR)


def test_a_world_with_no_outdoors_waits_a_year_in_two_events(stage, hero):
    stage.post(LoadedEvent())
    assert len(stage.post(WaitEvent(hero, 365 * DAY)).events) == 2


def test_the_sun_sets_and_rises(stage, hero, moor):
    stage.post(LoadedEvent())
    assert of(DawnEvent | DuskEvent, stage.post(WaitEvent(hero, DAY))) == [DuskEvent(), DawnEvent()]


def test_a_far_place_costs_nothing_and_catches_up_once(stage, hero, moor):
    assert of(ExposeEvent, stage.post(WaitEvent(hero, 7 * DAY))) == []
    assert [event.thing for event in of(ExposeEvent, stage.post(GoEvent(hero, "out")))] == [moor, hero]


def test_a_long_wait_in_the_rain_goes_by_days_and_then_by_hours_again(stage, hero, moor):
    stage.post(GoEvent(hero, "out"))
    ring_after(stage, hero, 100 * DAY + 2 * HOUR)
    assert len(of(ExposeEvent, stage.post(WaitEvent(hero, 365 * DAY)))) < 110
    assert len(of(ExposeEvent, stage.post(WaitEvent(hero, HOUR)))) == 1


def test_summoned_weather_covers_a_region_and_passes(stage, hero, rain):
    inner = stage.add(Location("Glade"), stage.place)
    stage.post(SummonWeatherEvent(rain))
    assert [weather_at(inner, minute) for minute in (0, SPELL)] == [rain, None]
