import pytest

from questbus import Character, Item
from questbus.engine.systems.matter.properties import WEIGHT
from questbus.engine.systems.physics.force import LEVERAGE, ROLLS
from questbus.engine.systems.physics.ties import CORD, CORDS, ENDS, KNOTS
from questbus.engine.world.traits import CLOSED
from questbus.events.items.open import OpenEvent
from questbus.events.physics.force import HeaveEvent
from questbus.events.physics.ties import LashEvent, UnlashEvent


@pytest.fixture
def hero(stage, connect):
    connect(physics="force ties", items="take open")
    return stage.add(Character(name="Brakka", level=1))


@pytest.mark.parametrize(
    ("kilograms", "rolls", "leverage", "moves"),
    [(180, 1, 1, True), (181, 1, 1, False), (900, 5, 1, True), (540, 1, 3, True), (541, 1, 3, False)],
)
def test_strength_and_a_lever_must_match_the_weight(stage, hero, kilograms, rolls, leverage, moves):
    load = stage.add(Item(name="load"), values={WEIGHT: kilograms, ROLLS: rolls})
    bar = stage.add(Item(name="bar"), hero, values={LEVERAGE: leverage})
    assert stage.post(HeaveEvent(hero, load, tool=bar)).ok is moves


def test_a_weight_holds_a_door_until_it_is_shifted(stage, hero):
    door = stage.add(Item(name="door", tags=("fixed", "openable", "closed")))
    table = stage.add(Item(name="table"), values={WEIGHT: 80})
    stage.post(HeaveEvent(hero, table, target=door, relation="against"))
    assert stage.post(OpenEvent(hero, door)).refusal == "nothing_holds_it_shut"
    stage.post(HeaveEvent(hero, table))
    stage.post(OpenEvent(hero, door))
    assert not door[CLOSED]


def test_a_cord_has_two_ends_and_untying_leaves_no_knot(stage, hero):
    rope = stage.add(Item(name="rope"), hero, values={CORD: True})
    post, cart, pail = (stage.add(Item(name=name)) for name in ("post", "cart", "pail"))
    stage.post(LashEvent(hero, cart, post))
    assert rope[ENDS] == (cart, post)
    assert stage.post(LashEvent(hero, rope, pail)).refusal == "there_is_a_cord"
    stage.post(UnlashEvent(hero, rope))
    assert (cart[CORDS], post[CORDS], stage.world[KNOTS]) == ((), (), 0)
