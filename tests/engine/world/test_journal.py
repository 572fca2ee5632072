import pytest

from questbus import Character, Item
from questbus.engine.world import Chance
from questbus.engine.world.codec import state
from questbus.engine.world.durations import read_minutes, write_minutes


def test_rolling_back_restores_everything(stage):
    world = stage.world
    sack, coin, hero = stage.add(Item(name="sack")), stage.add(Item(name="coin")), stage.add(Character(name="Zul"))
    before = state(world)
    first = Chance(hero).fraction()
    coin.parent, hero.level, sack.name = sack, 7, "bag"
    coin.tag("wet")
    world.spawn(coin, hero)
    world.schedule(hero, "alarm", 5, "ring")
    world.destroy(sack)
    assert state(world) != before
    world.roll_back(0)
    assert state(world) == before
    assert stage.place.contents == (sack, coin, hero)
    assert world.timers.first(100) is None
    assert Chance(hero).fraction() == first


def test_a_thing_holds_only_its_true_differences(stage):
    helm = stage.add(Item(name="helm", ilvl=5))
    helm.ilvl = 6
    assert helm.differences() == {"ilvl": 6}
    helm.ilvl = 5
    assert helm.differences() == {}


def test_nothing_can_be_inside_itself(stage):
    sack = stage.add(Item(name="sack"))
    pouch = stage.add(Item(name="pouch"), sack)
    with pytest.raises(ValueError, match="inside itself"):
        sack.parent = pouch


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("10 minutes", 10),
        ("an hour and 5 minutes", 65),
        ("half an hour", 30),
        ("2h", 120),
        ("90", 90),
        ("3 cats", None),
    ],
)
def test_lengths_of_time(text, minutes):
    assert read_minutes(text) == minutes
    assert minutes is None or read_minutes(write_minutes(minutes)) == minutes
