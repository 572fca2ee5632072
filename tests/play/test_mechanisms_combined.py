"""Where the mechanisms meet shots, flames, doorways and the words that players use."""

from questbus import Game
from questbus.engine.systems.combat.fight import foe_of
from questbus.engine.systems.combat.health import health, max_health
from questbus.engine.systems.space.heights import STANDS_ON

from .test_mechanisms import Scene, pack


def is_hurt(one):
    return health(one) < max_health(one)


def test_a_shot_crosses_an_open_exit_and_is_answered():
    scene = Scene("Road; north=Camp/gate", "Camp: bandit", carrying="bow, arrow")
    scene.play("shoot bandit")
    assert not is_hurt(scene["bandit"])
    scene.play("open gate; shoot bandit; z; z")
    assert is_hurt(scene["bandit"])
    assert (scene.where("arrow"), scene.where("bandit")) == ("Camp", "Road")


def test_no_shot_crosses_an_exit_without_pursuit():
    scene = Scene("Road; north=Camp", "Camp: target", carrying="bow, arrow", format=1)
    assert 'You see no "target" here' in scene.play("shoot target")


def test_a_guard_steps_in_before_the_first_blow():
    scene = Scene("Square: guard, bandit")
    scene.play("z")
    assert foe_of(scene["guard"]) is scene["bandit"]


def test_a_phrasing_of_pour_that_names_no_vessel_asks_for_one():
    verbs = {"pour": {"phrasings": "baptise {target}"}}
    game = Game({**pack("Hall: table", carrying="jug of water"), "verbs": verbs})
    game.send("baptise table")
    game.send("1")
    assert game.find("table")[0].has("wet")


def test_nobody_is_shot_twice_from_the_next_place():
    scene = Scene("Road; north=Camp", "Camp: bear", carrying="crossbow, bolts, arrow")
    assert "out of the line" in scene.play("shoot bear; shoot bear")


def test_a_barricade_bars_an_exit_with_no_door():
    scene = Scene("Hall: wardrobe; north=Wood", "Wood: wolf", carrying="rock")
    scene.play("block north with wardrobe; throw rock north; shout; z")
    assert (scene.where("wolf"), scene.where("rock")) == ("Wood", "Hall")
    scene.play("pull wardrobe; north")
    assert scene.where("Ash") == "Wood"


def test_a_whistle_draws_and_a_smoke_bomb_needs_no_target():
    scene = Scene("Hall; north=Yard", "Yard: soldier", carrying="smoke bomb")
    scene.play("whistle")
    assert scene.where("soldier") == "Hall"
    assert "bursts" in scene.play("throw smoke bomb")


def test_a_brand_does_not_burn_the_hand():
    scene = Scene("Camp: campfire", carrying="branch")
    scene.play("light branch; z")
    assert scene["branch"].has("burning")
    assert not is_hurt(scene.ash)


def test_what_is_stepped_on_is_stepped_off():
    scene = Scene("Hall: crate")
    for line in ("get down", "jump down"):
        assert scene.play("climb crate") and scene.ash[STANDS_ON] is scene["crate"]
        assert scene.play(line) and scene.ash[STANDS_ON] is None


def test_what_suits_each_verb_can_be_asked_in_a_bare_game():
    """They are compiled when first needed, so one that names a tag of some absent kind would fail only in play."""
    game = Game(pack("Hall: pebble, ring"))
    assert "went wrong" not in game.send("use pebble on ring").text
