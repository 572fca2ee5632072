import pytest

from questbus import Character, Item
from questbus.engine.systems.places.ways import LEADS
from questbus.engine.world import Exit, Location
from questbus.events.items.open import OpenEvent
from questbus.events.items.take import TakeEvent
from questbus.events.places.enter import EnterEvent
from questbus.events.places.go import GoEvent
from questbus.events.places.look import LookEvent
from questbus.events.space.climb import ClimbEvent


@pytest.fixture
def hero(stage, connect):
    connect(places="go enter look", items="take open", space="climb")
    stage.place.exits = {"up": Exit(stage.add(Location("Loft"))), "east": Exit(stage.add(Location("Old Mill")))}
    return stage.add(Character(name="Brakka"))


@pytest.mark.parametrize("attempt", [EnterEvent, ClimbEvent, TakeEvent])
def test_a_thing_that_leads_somewhere_takes_its_exit(stage, hero, attempt):
    stage.post(attempt(hero, stage.add(Item(name="stairs", tags="fixed"), values={LEADS: "up"})))
    assert hero.place.name == "Loft"


def test_an_open_way_needs_no_opening(stage, hero):
    hatch = stage.add(Item(name="hatch", tags="fixed"), values={LEADS: "up"})
    assert stage.post(OpenEvent(hero, hatch)).refusal == "item_is_not_an_open_way"


@pytest.mark.parametrize(
    ("name", "tags", "goes"), [("mill", "fixed", True), ("mill", (), False), ("ill", "fixed", False)]
)
def test_a_fixture_named_after_a_neighbour_leads_there(stage, hero, name, tags, goes):
    stage.post(EnterEvent(hero, stage.add(Item(name=name, tags=tags))))
    assert (hero.place.name == "Old Mill") == goes


def test_out_is_the_only_exit_or_none(stage, hero):
    assert stage.post(GoEvent(hero, "out")).refusal == "exit_exists"
    stage.place.exits = {"up": stage.place.exits["up"]}
    assert stage.post(GoEvent(hero, "out")).ok


def test_looking_a_way_does_not_name_an_unseen_place(stage, hero):
    assert stage.post(LookEvent(hero, "up")).text == "There is a way up, which you have not yet taken."
