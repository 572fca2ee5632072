import pytest

from questbus import Character, Item
from questbus.engine.systems.items.keys import KEY
from questbus.events.items.close import CloseEvent
from questbus.events.items.drop import DropEvent
from questbus.events.items.eat import EatEvent
from questbus.events.items.give import GiveEvent
from questbus.events.items.lock import LockEvent
from questbus.events.items.open import OpenEvent
from questbus.events.items.put import PutEvent
from questbus.events.items.take import TakeEvent
from questbus.events.items.unlock import UnlockEvent
from questbus.listeners.items.close import Close
from questbus.listeners.items.drop import Drop
from questbus.listeners.items.eat import Eat
from questbus.listeners.items.give import Give, PlayerGive
from questbus.listeners.items.lock import Lock
from questbus.listeners.items.open import Open, PlayerOpen
from questbus.listeners.items.put import Put
from questbus.listeners.items.take import Take
from questbus.listeners.items.unlock import PlayerUnlock, Unlock
from questbus.listeners.reach import Reach

SHUT = ("container", "openable", "closed")


@pytest.fixture
def hero(stage):
    stage.connect(Reach, Take, Drop, Put, Give, PlayerGive, Open, PlayerOpen, Close, Lock, Unlock, PlayerUnlock, Eat)
    return stage.add(Character(name="Brakka"))


def test_a_sack_goes_neither_in_itself_nor_in_its_pouch(stage, hero):
    sack = stage.add(Item(name="sack", tags=("container",)), hero)
    pouch = stage.add(Item(name="pouch", tags=("container",)), sack)
    assert stage.post(PutEvent(hero, sack, sack)).text == "The sack cannot go inside itself."
    assert stage.post(PutEvent(hero, sack, pouch)).text == "The pouch is inside the sack."
    assert (sack.parent, pouch.parent) == (hero, sack)


def test_what_is_shut_in_is_out_of_reach_even_when_seen(stage, hero):
    for tags, words in ((SHUT, "The coin is not here."), ((*SHUT, "transparent"), "The jar is closed.")):
        coin = stage.add(Item(name="coin"), stage.add(Item(name="jar", tags=tags)))
        turn = stage.post(TakeEvent(hero, coin))
        assert (turn.refusal, turn.text) == ("things_are_within_reach", words)


def test_like_things_that_stack_share_a_place(stage, hero):
    for name in range(19):
        stage.add(Item(name=f"pebble {name}"), hero)
    arrows = [stage.add(Item(name="arrow", tags=("stacks",))) for _ in range(3)]
    assert [stage.post(TakeEvent(hero, arrow)).ok for arrow in arrows] == [True] * 3
    assert stage.post(TakeEvent(hero, stage.add(Item(name="rope")))).refusal == "inventory_has_room"


def test_a_carried_key_opens_a_lock_and_another_does_not(stage, hero):
    key, spoon = stage.add(Item(name="key")), stage.add(Item(name="spoon"), hero)
    chest = stage.add(Item(name="chest", tags=(*SHUT, "locked")), values={KEY: key})
    stage.add(Item(name="coin"), chest)
    assert stage.post(OpenEvent(hero, chest)).refusal == "item_is_unlocked"
    assert stage.post(UnlockEvent(hero, chest, spoon)).text == "The spoon does not fit the chest."
    key.parent = hero
    turn = stage.post(OpenEvent(hero, chest))
    assert turn.text == "You unlock the chest with the key.\nYou open the chest and find a coin."
    assert stage.post(LockEvent(hero, chest)).ok
    assert {"closed", "locked"} <= chest.tags
    assert stage.post(CloseEvent(hero, chest)).refusal == "item_is_open"


def test_a_gift_needs_room_and_is_told_to_both(stage, hero):
    zul, coin = stage.add(Character(name="Zul")), stage.add(Item(name="coin"), hero)
    pebbles = [stage.add(Item(name="pebble"), zul) for _ in range(20)]
    assert stage.post(GiveEvent(hero, coin, zul)).text == "Zul has no room for the coin."
    assert stage.post(DropEvent(zul, pebbles[0])).ok
    turn = stage.post(GiveEvent(hero, coin, zul))
    assert (turn.text, turn.text_for(zul)) == ("You give the coin to Zul.", "Brakka gives the coin to you.")


def test_what_is_eaten_is_gone_and_what_it_held_is_not(stage, hero):
    pie = stage.add(Item(name="pie", tags=("edible",)), hero)
    ring = stage.add(Item(name="ring"), pie)
    assert stage.post(EatEvent(hero, ring)).refusal == "item_is_edible"
    assert stage.post(EatEvent(hero, pie)).ok
    assert (pie.exists, ring.parent) == (False, hero)
