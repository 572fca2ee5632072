import pytest

from questbus import Character, Item
from questbus.engine.systems.crafting import recipes
from questbus.engine.systems.crafting.lockpicking import LOCK
from questbus.engine.systems.items.text import INSCRIPTIONS, Inscription
from questbus.engine.systems.matter.properties import HARDNESS
from questbus.engine.world.definition import Definition
from questbus.engine.world.references import Placement
from questbus.engine.world.traits import LOCKED
from questbus.events.crafting.erase import EraseEvent
from questbus.events.crafting.make import MakeEvent
from questbus.events.crafting.pick import PickEvent
from questbus.events.crafting.use import UseEvent
from questbus.events.crafting.write import WriteEvent
from questbus.events.places.wait import WaitEvent
from questbus.listeners.crafting.erase import Erase
from questbus.listeners.crafting.make import Make
from questbus.listeners.crafting.pick import Pick
from questbus.listeners.crafting.use import Use
from questbus.listeners.crafting.write import Write
from questbus.listeners.places.wait import Wait


@pytest.fixture
def hero(stage):
    stage.connect(Make, Pick, Write, Erase, Use, Wait)
    return stage.add(Character(name="Brakka"))


@pytest.fixture
def carry(stage, hero):
    return lambda name, *tags: stage.add(Item(name=name, tags=tags), hero)


@pytest.fixture
def recipe(stage):
    def define(*ingredients, **more):
        product = stage.world.define(Definition("things", "spear", {"name": "spear"}))
        values = {"name": "spear", "ingredients": tuple(map(Placement, ingredients)), "makes": (Placement(product),)}
        values |= {getattr(recipes, name.upper()).key: value for name, value in more.items()}
        return stage.world.define(Definition("recipes", "spear", values))

    return define


def names(holder):
    return [thing.name for thing in holder.contents]


def test_a_thing_that_suits_two_parts_takes_the_one_that_needs_it(stage, hero, carry, recipe):
    carry("stake", "long", "sharp")
    carry("pole", "long")
    assert stage.post(MakeEvent(hero, recipe("long", tools=("sharp",)))).ok
    assert (names(hero), stage.world.now) == (["stake", "spear"], 10)


@pytest.mark.parametrize(
    ("more", "refusal"),
    [
        ({"tools": ("sharp",)}, "everything_is_at_hand"),
        ({"station": "burning"}, "everything_is_at_hand"),
        ({"skill": "carving", "rank": 5}, "actor_has_the_skill"),
        ({"secret": True}, "recipe_is_known"),
        ({"success": 0}, None),
    ],
)
def test_a_refusal_or_a_botch_consumes_nothing(stage, hero, carry, recipe, more, refusal):
    carry("pole", "long")
    assert stage.post(MakeEvent(hero, recipe("long", **more))).refusal == refusal
    assert (names(hero), stage.world.now) == (["pole"], 0 if refusal else 10)


def test_a_secret_is_found_by_naming_each_ingredient(stage, hero, carry, recipe):
    pole, flint, secret = carry("pole", "long"), carry("flint", "sharp"), recipe("long", "sharp", secret=True)
    assert not stage.post(MakeEvent(hero, secret, pole)).ok
    assert stage.post(MakeEvent(hero, secret, pole, flint)).ok
    assert hero[recipes.KNOWN_RECIPES] == (secret,)


def test_a_source_is_spent_and_renews(stage, hero, recipe):
    stage.add(Item(name="thicket", tags=("woody",)))
    gather = MakeEvent(hero, recipe(target="woody", times=1, renews=60))
    assert [stage.post(gather).refusal for _ in range(2)] == [None, "source_is_not_spent"]
    stage.post(WaitEvent(hero, 60))
    assert stage.post(gather).ok


def test_a_delayed_yield_appears_at_the_station(stage, hero, recipe):
    bed = stage.add(Item(name="bed", tags=("fertile", "supporter")))
    stage.post(MakeEvent(hero, recipe(station="fertile", delay=60)))
    assert names(bed) == []
    stage.post(WaitEvent(hero, 60))
    assert names(bed) == ["spear"]


@pytest.mark.parametrize(
    ("tag", "lock", "refusal"),
    [("slender", 0, None), ("stout", 0, "tool_is_slender"), ("slender", 100, "lock_can_be_picked")],
)
def test_picking_a_lock(stage, hero, carry, tag, lock, refusal):
    carry("pin", tag)
    chest = stage.add(Item(name="chest"), values={LOCKED: True, LOCK: lock})
    assert (stage.post(PickEvent(hero, chest)).refusal, chest[LOCKED]) == (refusal, bool(refusal))


def test_what_is_carved_outlasts_what_is_written(stage, hero, carry):
    post, knife = stage.add(Item(name="post"), values={HARDNESS: 2}), carry("knife", "sharp")
    carry("chalk", "marking")
    for event in (WriteEvent(hero, "in", post), WriteEvent(hero, "out", post, knife), EraseEvent(hero, post)):
        assert stage.post(event).ok
    assert post[INSCRIPTIONS] == (Inscription("out", True),)


@pytest.mark.parametrize("text", ["", " ", "x" * 201])
def test_senseless_writing_is_refused(stage, hero, carry, text):
    assert stage.post(WriteEvent(hero, text, carry("slate"), carry("chalk", "marking"))).refusal == "text_is_sensible"


@pytest.mark.parametrize(("tag", "why"), [("sharp", "too hard"), ("burning", "set alight"), ("soft", "no edge")])
def test_use_says_why_not(stage, hero, carry, tag, why):
    turn = stage.post(UseEvent(hero, carry("thing", tag), stage.add(Item(name="anvil"), values={HARDNESS: 9})))
    assert not turn.ok
    assert why in turn.text
