import pytest
from hypothesis import given
from hypothesis import strategies as st

from questbus import Character, Item
from questbus.engine.systems.minds.awareness import ASLEEP
from questbus.engine.systems.talk.regard import DISPOSITION
from questbus.engine.systems.trade.prices import RESTOCK, UNSOLD, offer_for, price_of
from questbus.engine.systems.trade.worth import VALUE
from questbus.engine.testing.stage import Stage
from questbus.engine.world.references import Placement
from questbus.engine.world.traits import CONTAINER, CONTAINS, DISPLAYS, STOCKIST
from questbus.events.items.take import TakeEvent
from questbus.events.places.wait import WaitEvent
from questbus.events.trade.buy import BuyEvent
from questbus.events.trade.sell import SellEvent
from questbus.events.trade.wares import WaresEvent


@pytest.fixture
def hero(stage, connect):
    connect(trade="buy sell wares prices", items="take", places="wait")
    return stage.add(Character(name="Pell", gold=30))


@pytest.fixture
def zul(stage, hero):
    return stage.add(Character(name="Zul", gold=12), values={STOCKIST: True, DISPLAYS: True, RESTOCK: 60})


@pytest.fixture
def lamp(stage, zul):
    return stage.add(Item(name="lamp"), zul, {VALUE: 20})


def test_gold_and_goods_change_hands(stage, hero, zul, lamp):
    assert stage.post(BuyEvent(hero, lamp)).text == "You buy the lamp from Zul for 20 gold."
    assert (lamp.parent, hero.gold, zul.gold) == (hero, 10, 32)
    assert stage.post(SellEvent(hero, lamp)).text == "You sell the lamp to Zul for 10 gold."
    assert (lamp.parent, hero.gold, zul.gold) == (zul, 20, 22)


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [
        (lambda stage, hero, lamp: setattr(hero, "gold", 19), "actor_can_pay"),
        (lambda stage, hero, lamp: [stage.add(Item(name="cup"), hero) for _ in range(20)], "inventory_has_room"),
        (lambda stage, hero, lamp: lamp.tag(UNSOLD.name), "item_is_for_sale"),
        (lambda stage, hero, lamp: lamp.parent.tag(ASLEEP.name), "merchant_will_deal"),
        (lambda stage, hero, lamp: lamp.parent.set(DISPOSITION.key, -50), "merchant_will_deal"),
    ],
)
def test_a_purchase_is_all_or_nothing(stage, hero, zul, lamp, spoil, rule):
    spoil(stage, hero, lamp)
    before = stage.world.snapshot()
    assert (stage.post(BuyEvent(hero, lamp)).refusal, stage.world.snapshot()) == (rule, before)


def test_a_merchant_buys_only_what_it_can_pay_for(stage, hero, zul):
    crown, dust = (stage.add(Item(name=name), hero, {VALUE: value}) for name, value in (("crown", 26), ("dust", 1)))
    assert stage.post(SellEvent(hero, crown)).text == "Zul would pay 13 gold for the crown, but has only 12."
    assert stage.post(SellEvent(hero, dust)).refusal == "merchant_wants_it"


def test_stock_is_bought_and_not_taken(stage, hero, lamp):
    assert stage.post(TakeEvent(hero, lamp)).text == 'The lamp is for sale at 20 gold: type "buy lamp".'
    assert stage.post(WaresEvent(hero)).text == "Zul sells these, and you have 30 gold.\n- a lamp: 20 gold."


def test_goods_and_gold_are_made_up(stage, hero, zul, lamp):
    zul.definition.values[CONTAINS.key] = (Placement(lamp),)
    stage.post(BuyEvent(hero, lamp))
    zul.gold = 0
    stage.post(WaitEvent(hero, 60))
    assert ([one.name for one in zul.contents], zul.gold, lamp.parent) == (["lamp"], 12, hero)


@given(values=st.lists(st.integers(0, 500), min_size=2, max_size=5), regards=st.tuples(*[st.integers(-100, 100)] * 2))
def test_no_round_of_trades_makes_money(values, regards):
    stage = Stage()
    hero = stage.add(Character(name="Pell"))
    seller, buyer = (stage.add(Character(name="Zul"), values={DISPOSITION: regard}) for regard in regards)
    bag = stage.add(Item(name="bag"), values={VALUE: values[0], CONTAINER: True})
    parts = [bag, *(stage.add(Item(name="gem"), values={VALUE: value}) for value in values[1:])]
    paid_apart, offered_apart = (
        sum(rate(one, who, hero) for one in parts) for rate, who in ((price_of, seller), (offer_for, buyer))
    )
    for gem in parts[1:]:
        gem.parent = bag
    assert max(offered_apart, offer_for(bag, buyer, hero)) <= min(paid_apart, price_of(bag, seller, hero))


def test_exact_gold_is_enough(stage, hero, zul, lamp):
    hero.gold = 20
    assert stage.post(BuyEvent(hero, lamp)).ok
    assert (lamp.parent, hero.gold) == (hero, 0)
