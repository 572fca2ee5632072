"""Where the mechanisms meet shots, flames, doorways and the words that players use."""

from questbus import Game
from questbus.engine.systems.combat.fight import foe_of
from questbus.engine.systems.combat.health import health, max_health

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
