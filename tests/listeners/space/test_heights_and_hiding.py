import pytest

from questbus import Character, Item
from questbus.engine.systems.matter.properties import WEIGHT, WET
from questbus.engine.systems.space.heights import GRIP, HEIGHT
from questbus.engine.systems.space.hiding import CONCEALMENT
from questbus.engine.systems.stats.skills import RANKS
from questbus.engine.world.traits import HIDDEN
from questbus.events.items.take import TakeEvent
from questbus.events.space.climb import ClimbEvent, FallEvent, FellEvent, LostGripEvent
from questbus.events.space.search import SearchEvent
from questbus.listeners.items.take import Take
from questbus.listeners.places.exit import Exit
from questbus.listeners.space.climb import Climb, Heights
from questbus.listeners.space.search import Search


@pytest.fixture
def hero(stage):
    stage.connect(Climb, Heights, Take, Exit, Search)
    return stage.add(Character(name="Brakka"))


@pytest.fixture
def elm(stage):
    return stage.add(Item(name="elm", tags=("fixed", "supporter")), values={HEIGHT: 6, GRIP: 100})


def test_what_is_high_takes_a_climb_and_what_is_below_a_descent(stage, hero, elm):
    egg, twig = stage.add(Item(name="egg"), elm), stage.add(Item(name="twig"))
    assert stage.post(TakeEvent(hero, egg)).refusal == "things_are_not_too_high"
    stage.post(ClimbEvent(hero, elm))
    assert stage.post(TakeEvent(hero, egg)).ok
    assert stage.post(TakeEvent(hero, twig)).ok
    assert hero.parent is stage.place


def test_wet_holds_and_a_load_worsen_the_odds(stage, hero, elm):
    elm[WET] = True
    stage.add(Item(name="pack"), hero, {WEIGHT: 65})
    assert ClimbEvent(hero, elm).odds == 0
    turn = stage.post(ClimbEvent(hero, elm))
    assert [type(event) for event in turn.events[1:4]] == [LostGripEvent, FallEvent, FellEvent]
    assert (turn.ok, hero.parent) == (True, stage.place)


def test_nothing_is_climbed_without_holds(stage, hero, elm):
    elm[GRIP] = 0
    assert stage.post(ClimbEvent(hero, elm)).refusal == "item_has_holds"


def test_a_search_finds_what_the_skill_allows_and_uncovers_it(stage, hero):
    rug = stage.add(Item(name="rug"))
    key, pin = (
        stage.add(Item(name=name), rug, {HIDDEN: True, CONCEALMENT: rank}) for name, rank in (("key", 10), ("pin", 11))
    )
    hero[RANKS] = {"searching": 10}
    stage.post(SearchEvent(hero, rug))
    assert (key[HIDDEN], key.parent, pin[HIDDEN]) == (False, stage.place, True)
