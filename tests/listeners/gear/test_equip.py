import pytest

from questbus import Character, Item, ItemType
from questbus.events.gear.award import AwardEvent
from questbus.events.gear.equip import EquipEvent, EquippedEvent
from questbus.events.gear.gear import GearEvent
from questbus.events.gear.unequip import UnequipEvent
from questbus.listeners.gear.award import Award, PlayerAward
from questbus.listeners.gear.equip import Equip, PlayerEquip
from questbus.listeners.gear.gear import Gear, PlayerGear
from questbus.listeners.gear.unequip import PlayerUnequip, Unequip
from questbus.listeners.items.take import PlayerTake, Take


@pytest.fixture
def hero(stage):
    stage.connect(Equip, PlayerEquip, Unequip, PlayerUnequip, Take, PlayerTake, Award, PlayerAward, Gear, PlayerGear)
    return stage.add(Character(name="Brakka", level=5))


@pytest.fixture
def equip(stage, hero):
    def equip(name, kind, **fields):
        return stage.post(EquipEvent(hero, stage.add(Item(name=name, type=kind, **fields), hero)))

    return equip


def fill(stage, hero):
    while len(hero.inventory) < 20:
        stage.add(Item(name="pebble"), hero)


def test_gear_goes_to_its_slot_and_each_viewer_is_told(stage, hero, equip):
    zul = stage.add(Character(name="Zul"))
    turn = equip("iron helm", ItemType.HELMET, requirement=5)
    assert turn.events[-1] == EquippedEvent(hero, hero.gear[0], 0, None)
    assert turn.text == "You equip the iron helm in the helmet slot."
    assert turn.text_for(zul) == "Brakka equips the iron helm in the helmet slot."


def test_a_low_level_and_what_is_not_gear_are_refused(hero, equip):
    turn = equip("iron helm", ItemType.HELMET, requirement=6)
    assert (turn.refusal, turn.text) == ("level_is_high_enough", "You need level 6 to equip the iron helm.")
    assert equip("rope", None).refusal == "item_is_gear"
    assert not any(hero.gear)


def test_rings_and_trinkets_each_take_their_own_turn(equip):
    kinds = ["ring"] * 3 + ["trinket"] * 3 + ["ring", "ring", "trinket"]
    slots = [equip(f"{kind} {at}", kind).events[-1].slot for at, kind in enumerate(kinds)]
    assert slots == [10, 11, 10, 12, 13, 12, 11, 10, 13]


def test_only_a_replacement_that_succeeds_advances_the_turn(stage, hero, equip):
    for name in "abc":
        equip(name, "ring")
    assert not equip("too good", "ring", requirement=60).ok
    stage.post(UnequipEvent(hero, slot=10))
    assert [equip(name, "ring").events[-1].slot for name in "de"] == [10, 11]


def test_a_swap_works_from_a_full_inventory_but_unequipping_does_not(stage, hero, equip):
    equip("helm", "helmet")
    cap = stage.add(Item(name="cap", type="helmet"), hero)
    fill(stage, hero)
    assert stage.post(UnequipEvent(hero, slot=0)).refusal == "inventory_has_room"
    assert stage.post(EquipEvent(hero, cap)).text == "You equip the cap in the helmet slot, replacing the helm."
    assert len(hero.inventory) == 20


def test_a_swap_out_of_a_stack_needs_room(stage, hero, equip):
    equip("helm", "helmet")
    caps = [stage.add(Item(name="cap", type="helmet", tags=("stacks",)), hero) for _ in range(2)]
    for _ in range(19):
        stage.add(Item(name="pebble"), hero)
    assert stage.post(EquipEvent(hero, caps[0])).refusal == "inventory_has_room"


def test_gear_on_the_ground_is_taken_first(stage, hero):
    turn = stage.post(EquipEvent(hero, stage.add(Item(name="cloak", type="back"))))
    assert turn.text == "You take the cloak.\nYou equip the cloak in the back slot."


def test_unequipping_by_slot(stage, hero, equip):
    equip("helm", "helmet")
    assert stage.post(UnequipEvent(hero, slot=0)).text == "You unequip the helm from the helmet slot."
    assert stage.post(UnequipEvent(hero, slot=0)).text == "Your helmet slot is empty."
    assert stage.post(UnequipEvent(hero, slot=14)).refusal == "slot_exists"


def test_the_gear_list_has_a_line_for_each_slot(stage, hero, equip):
    equip("helm", "helmet")
    lines = stage.post(GearEvent(hero)).text.splitlines()
    assert (lines[:3], len(lines)) == (["Brakka, level 5.", "Helmet: helm.", "Neck: empty."], 15)


def test_awards(stage, hero):
    assert stage.post(AwardEvent(hero, 5001)).text == "You gain 5,001 experience and reach level 6, with 1 over."
    assert stage.post(AwardEvent(hero, 0)).refusal == "amount_is_positive"
    hero.level = 60
    assert stage.post(AwardEvent(hero, 9)).text == "You are already at the highest level, 60, so nothing changes."
