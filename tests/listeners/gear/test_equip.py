import pytest

from questbus import Character, Item, ItemType
from questbus.events.gear.equip import EquipEvent, EquippedEvent
from questbus.listeners.gear.equip import Equip, PlayerEquip


@pytest.fixture
def hero(stage):
    stage.connect(Equip, PlayerEquip)
    return stage.add(Character(name="Brakka", level=5))


def test_gear_goes_to_its_slot_and_each_viewer_is_told(stage, hero):
    helm = stage.add(Item(name="iron helm", type=ItemType.HELMET, requirement=5), hero)
    zul = stage.add(Character(name="Zul"))
    turn = stage.post(EquipEvent(hero, helm))
    assert turn.events[-1] == EquippedEvent(hero, helm, 0, None)
    assert turn.text == "You equip the iron helm in the helmet slot."
    assert turn.text_for(zul) == "Brakka equips the iron helm in the helmet slot."


def test_a_low_level_is_refused(stage, hero):
    helm = stage.add(Item(name="iron helm", type=ItemType.HELMET, requirement=6), hero)
    turn = stage.post(EquipEvent(hero, helm))
    assert (turn.refusal, turn.text) == ("level_is_high_enough", "You need level 6 to equip the iron helm.")
    assert hero.gear[0] is None
