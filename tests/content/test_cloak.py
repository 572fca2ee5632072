"""Cloak of Darkness against its specification, and against the size of Inform 7's version."""

import re

import pytest

from questbus import Game
from questbus.engine.packs.finding import locate

HANG = ["west", "hang cloak on peg", "east"]


def test_it_is_smaller_than_in_inform_7_with_as_much_prose():
    [path] = [one for one in locate("cloak").iterdir() if one.is_file()]
    text = path.read_text("utf-8")
    assert len(re.sub(r"(?m)^ +", "", text).encode()) < 3248
    assert sum(len(sentences.encode()) for sentences in re.findall(r'"([A-Z][^"]*\.)"', text)) >= 1500


@pytest.mark.parametrize(
    ("in_the_dark", "outcome"),
    [
        (["look", "inventory", "help", "north"], "won"),
        (["go to foyer"], "won"),
        (["z", "north"], "won"),
        (["z", "examine cloak", "north"], "lost"),
        (["east", "north"], "lost"),
    ],
)
def test_the_message_survives_a_disturbance_under_two(in_the_dark, outcome):
    game = Game("cloak")
    for line in ("south", *in_the_dark, *HANG, "south", "read message"):
        game.send(line)
    assert (game.outcome, game.score) == (outcome, 1 + (outcome == "won"))


@pytest.mark.parametrize("line", ["north", "drop cloak", "put cloak on stairs", "throw cloak at chandelier"])
def test_the_foyer_refuses(line):
    game = Game("cloak")
    before = game.state()
    assert not game.send(line).ok
    assert game.state() == before


def test_only_the_first_hanging_scores():
    game = Game("cloak")
    assert game.send("west. drop cloak. hang cloak on hook. take cloak. hang cloak on hook").ok
    assert game.score == 1
