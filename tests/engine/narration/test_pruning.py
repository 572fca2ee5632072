import pytest

from questbus import Game
from questbus.engine.narration.pruning import Changes, Gone, pruned

CHANGES = Changes({"desk": Gone(), "wolf": Gone(is_alive=True)}, {"door": {"shut"}}, {"gone"})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A desk, a box and one lamp. Dust.", "A box and one lamp. Dust."),
        ("There are a desk and a lamp", "There is a lamp"),
        ("A desk and a chair stand here. Dust.", "Dust."),
        ("An old desk fills the bay, and a stair goes up.", "A stair goes up."),
        ("A lever juts out behind the desk.", "A lever juts out behind where the desk was."),
        ("A wolf paces here. Its eyes are red. Mud.", "Mud."),
        ("Mud!\nThe door is shut. Rain...", "Mud!\nRain..."),
        ("A wolf pelt hangs by a statue of a wolf.", None),
        ('A sign reads "Mind the wolf. It bites." Mud.', None),
        ("The desk is gone.", None),
        ("Dust...  and 1.5 m of rope\n\nMud\n", "Dust...  and 1.5 m of rope\n\nMud"),
    ],
)
def test_only_what_is_untrue_goes(text, expected):
    assert pruned(text, CHANGES, lambda _: True) == (expected or text)


def room(description, *things, format=2):
    places = {"Den": {"description": description, "contains": list(things), "exits": {"up": "Hill"}}, "Hill": {}}
    return Game({"pack": {"format": format}, "locations": places})


@pytest.mark.parametrize(("format", "is_told"), [(1, True), (2, False)])
def test_a_taken_thing_leaves_the_description_in_format_2(format, is_told):
    game = room("Bare. A ruby glints here.", "ruby", format=format)
    game.send("take ruby")
    assert ("glints" in game.send("l").text) == is_told
    game.send("drop ruby")
    assert "glints" in game.send("l").text


def test_what_an_author_put_under_a_condition_is_trusted():
    game = room("Bare.{if actor has ruby} The ruby lights the walls.{end}", "ruby")
    game.send("take ruby")
    assert "The ruby lights the walls." in game.send("l").text


def test_fire_leaves_ash_for_a_time():
    game = room("A desk and an anvil.", "desk", "anvil", "torch")
    game.send("burn desk. up. wait 3 hours")
    assert "An anvil.\nFire has blackened everything here.\nAsh is all that is left of the desk." in game.send("d").text
    game.send("wait 7 days")
    assert "Ash" not in game.send("l").text


def test_a_flood_leaves_silt():
    game = room("Bare.", "barrel of water")
    game.send("open barrel")
    game.send("pour barrel")
    game.send("wait 2 days")
    assert "silt" in game.send("l").text
