"""The reactions of `core`, on things that say only what they are made of."""

import pytest

from questbus import Game

KITCHEN = {
    "locations": {"Kitchen": {"contains": ["oak table", "torch", "pail", "axe", "Zul"]}},
    "things": {"oak table": {"material": "wood"}, "pail": {"is": "bucket", "liquid": "water"}},
    "characters": {"Zul": {"npc": True}},
}


def test_pieces_have_the_plural_of_their_kind():
    game = Game(KITCHEN, {"things": {"oak table": {"size": "large"}}})
    game.send("chop table with axe. again")
    assert "3 pieces of firewood" in game.send("look").text


def test_a_pail_of_water_is_not_called_empty():
    text = Game(KITCHEN).send("examine pail").text
    assert "10 litres of water" in text and "empty" not in text


def test_burning_someone_starts_a_fight():
    assert "Zul hits" in Game(KITCHEN).send("burn Zul with torch. z. z. z").text


def test_a_thrown_torch_burns_once_and_is_not_remarked_on():
    text = Game(KITCHEN).send("throw torch at Zul").text
    assert (text.count("to fire"), "too hard" in text) == (1, False)


@pytest.mark.parametrize("condition", ["pail contains water", "pail.liquid is water", "not pail contains oil"])
def test_a_condition_means_the_liquid_and_not_the_element_of_that_name(condition):
    game = Game(KITCHEN, {"things": {"pail": {"rules": {"on": "take", "if": condition, "after": "Slosh"}}}})
    assert "Slosh." in game.send("take pail").text


def test_a_need_for_wood_spares_tools_unless_they_are_named():
    game = Game(
        {
            "locations": {"Camp": {"plot": True, "contains": ["bow", "torch", "rod", "club"]}},
            "things": {"rod": {"material": "wood"}, "stool": {"built_from": "wood"}},
            "recipes": {"peg": {"ingredients": "wood"}, "trout": {"tools": "rod"}},
        }
    )
    assert game.send("take all. claim plot").ok
    assert [game.send(line).ok for line in ("make peg", "build stool", "make peg from club")] == [False, False, True]
