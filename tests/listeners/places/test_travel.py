import pytest

from questbus import Character
from questbus.engine.bus import Listener, react
from questbus.engine.systems.places.visits import VISITORS
from questbus.engine.world import Exit, Location
from questbus.events.places.go import ArrivedEvent
from questbus.events.places.travel import TravelEvent
from questbus.listeners.places.go import Go
from questbus.listeners.places.route import Route
from questbus.listeners.places.travel import PlayerTravel, Travel


@pytest.fixture
def journey(stage):
    stage.connect(Go, Route, Travel, PlayerTravel)
    hero, place = stage.add(Character(name="Brakka")), stage.place
    for name in ("Lane", "Mill"):
        further = stage.add(Location(name), values={VISITORS: frozenset([hero])})
        place.exits, place = {"north": Exit(further)}, further
    return TravelEvent(hero, place)


def test_each_step_arrives_and_takes_its_time(stage, journey):
    turn = stage.post(journey)
    assert [event.place.name for event in turn.events if isinstance(event, ArrivedEvent)] == ["Lane", "Mill"]
    assert stage.world.now == 2


def test_an_interruption_ends_the_journey(stage, journey):
    class Ambush(Listener):
        @react
        def spring(self, event: ArrivedEvent):
            self.pace.interrupt(event.actor)

    Ambush(stage.bus)
    assert stage.post(journey).text == "You set off for Mill.\nYou stop short of Mill."
    assert journey.actor.place.name == "Lane"
