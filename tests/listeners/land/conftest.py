import pytest

from questbus import Character
from questbus.engine.world import Guild
from questbus.engine.world.location import PLOT
from questbus.events.land.claim import ClaimEvent

MODULES = {
    "land": "rights deed claim release transfer permit revoke bar unbar plot build demolish upkeep reclaim",
    "guilds": "join leave",
    "items": "take drop put open eat",
    "gear": "equip",
    "places": "go enter wait",
}


@pytest.fixture
def lot(stage, connect):
    connect(**MODULES)
    stage.place.name, stage.place[PLOT] = "Lot", True
    return stage.place


@pytest.fixture
def watch(stage):
    return stage.add(Guild(name="Night Watch"))


@pytest.fixture
def hero(stage, lot, watch):
    return stage.add(Character(name="Brakka", guild=watch, gold=50))


@pytest.fixture
def owner(stage, hero):
    assert stage.post(ClaimEvent(hero)).ok
    return hero


@pytest.fixture
def member(stage, hero, watch):
    return stage.add(Character(name="Mira", guild=watch))


@pytest.fixture
def stranger(stage, hero):
    return stage.add(Character(name="Zul"))
