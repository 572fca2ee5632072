import pytest

from questbus import Item
from questbus.engine.systems.items.ownership import OWNER
from questbus.engine.systems.land.structures import BUILT_FROM
from questbus.engine.world.references import Placement
from questbus.events.land.build import BuildEvent
from questbus.events.land.demolish import DemolishEvent
from questbus.events.places.enter import EnterEvent


@pytest.fixture
def hut(stage):
    return stage.add(Item(name="hut", tags=("buildable", "fixed", "container", "enterable")))


def test_building_uses_up_its_materials_or_nothing(stage, lot, owner, stranger, hut):
    hut[BUILT_FROM] = (Placement("wood", 1), Placement("plank", 1))
    plank = stage.add(Item(name="plank", tags=("wood",)), owner)
    stage.add(Item(name="stool", tags=("wood",)), values={OWNER: stranger})
    assert stage.post(BuildEvent(owner, hut)).refusal == "materials_are_at_hand"
    assert plank.exists
    log = stage.add(Item(name="log", tags=("wood",)))
    assert stage.post(BuildEvent(owner, hut)).text == "You build a hut from a log and a plank."
    assert (plank.exists, log.exists, lot.contents[-1].name) == (False, False, "hut")


def test_only_structures_are_built_or_demolished(stage, owner):
    rope = stage.add(Item(name="rope"))
    assert stage.post(BuildEvent(owner, rope)).refusal == "structure_can_be_built"
    assert stage.post(DemolishEvent(owner, rope)).refusal == "structure_can_be_demolished"


def test_demolishing_loses_no_contents_and_crushes_nobody(stage, lot, owner, stranger, hut):
    rope = stage.add(Item(name="rope"), hut)
    stage.post(EnterEvent(stranger, hut))
    assert stage.post(DemolishEvent(owner, hut)).refusal == "structure_is_unoccupied"
    stranger.parent = lot
    assert stage.post(DemolishEvent(owner, hut)).text == "You demolish the hut, leaving a rope."
    assert (hut.exists, rope.parent) == (False, lot)
