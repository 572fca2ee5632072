"""A sentence gets one answer, to its point, from a topic or a stock remark or what the hearer knows."""

import pytest

from questbus import Game
from questbus.engine.systems.talk.remarks import REMARKS, SAME, remark_like

PACK = {
    "pack": {"format": 2},
    "locations": {
        "Inn": {"contains": ["Mrs Gunn", "pot of tea", "bunch of roses", "old map", "stool"], "exits": {"up": "Loft"}},
        "Loft": {"contains": ["Darlene", "fox"]},
    },
    "things": {"old map": {"description": "It shows the coast."}},
    "characters": {
        "Mrs Gunn": {
            "description": "A pale widow, kneading dough with her sleeves rolled up.",
            "topics": {
                "cellar|rum": "Take a lantern.",
                "darlene": "She never came down.",
                "room": "Two shillings.",
                "roses": "They went missing last night. Put them in water.",
            },
        },
        "Darlene": {"topics": {"fox": "It is mine."}},
    },
}


@pytest.fixture
def reply(played):
    return lambda lines: played(f"talk to gunn | {lines}").text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("where can I find some rum?", 'That puts Mrs Gunn in mind of the cellar. "Take a lantern."'),
        ("ask gunn about rum", 'Mrs Gunn says, "Take a lantern."'),
        ("what is in the cellar?", 'Mrs Gunn says, "Take a lantern."'),
        ("Darlene is missing. Can you help?", 'Mrs Gunn says, "She never came down."'),
        ("it is late. are you well?", 'Mrs Gunn says, "I have been better."'),
        ("what are you doing?", 'Mrs Gunn says, "Just kneading dough with my sleeves rolled up."'),
        ("are you a widow?", 'Mrs Gunn says, "I am, as you can see."'),
        ("could I have some tea?", 'Mrs Gunn says, "Help yourself."'),
        ("what do you make of this map?", 'Mrs Gunn says, "It shows the coast."'),
        ("ask gunn about the stool", 'Mrs Gunn says, "I can tell you no more about the stool'),
        ("how old r u", 'Mrs Gunn says, "Old enough."'),
        ("can I stay the night?", 'That puts Mrs Gunn in mind of the room. "Two shillings."'),
        ("go on", 'Mrs Gunn says, "That is all that I can tell you of it."'),
        ("please don't tell the vicar", 'Mrs Gunn says, "I make no promises."'),
        ("ask gunn about the deal", 'Mrs Gunn says, "I can tell you nothing about that."'),
        ("oh, that is sad", 'Mrs Gunn says, "There it is, all the same."'),
        ("how long ago was that?", 'Mrs Gunn says, "That is all that I can tell you of it."'),
        ("do you have a knife?", 'Mrs Gunn says, "I have nothing of the kind."'),
        ("listen to radio", 'You see no "radio" here.'),
        ("warden, status report", 'Nobody here answers to "warden".'),
        ("do you know anything about the golem?", 'Mrs Gunn says, "I can tell you nothing about that."'),
        ("thank darlene", "Darlene is not here."),
        ("arrest the mayor", 'You see no "mayor" here.'),
    ],
)
def test_the_reply(reply, line, told):
    assert reply(line).startswith(told)


def test_titles_are_suggested_as_they_would_be_spoken(reply):
    assert reply("who won the war?").endswith("You could ask her about the cellar, Darlene or the room.")


def test_a_gift_in_words_is_given(reply):
    assert reply("take roses | these roses are for you").startswith("You give the bunch of roses to Mrs Gunn")


def test_of_what_has_been_found_only_the_advice_is_left(reply):
    assert (
        reply("take roses | ask gunn about roses")
        == 'Mrs Gunn says, "So you have found the bunch of roses. Put them in water."'
    )


def test_a_command_is_no_remark(reply):
    assert reply("u").startswith("Loft.")
    assert reply("ok take roses. u").startswith("You take the bunch of roses.\nLoft.")
    assert reply("u | talk to darlene | u") == "There is no way up from here."


def test_a_thing_of_the_story_keeps_words_from_passing_for_a_remark(reply):
    assert "loft" in reply("have you seen the fox?")


def test_a_pack_adds_a_remark_and_rewords_one():
    remarks = {"toast": {"heard": "long live the king|queen", "say": "Long may they reign"}, "age": "Never you mind"}
    game = Game(PACK | {"settings": {"remarks": remarks}})
    assert "Long may they reign" in game.send("long live the queen!").text
    assert "Never you mind" in game.send("how old are you").text


def test_no_wording_belongs_to_two_remarks():
    world = Game(PACK).player.world
    wordings = (
        (name, one) for name, remark in world[REMARKS].items() for row in remark.heard for one in row.split(";")
    )
    firsts = ((name, " ".join(word.split("|")[0] for word in one.split())) for name, one in wordings)
    assert [(name, one) for name, one in firsts if remark_like(world, one, SAME) != name] == []


@pytest.mark.parametrize(
    ("name", "keys", "pronoun"),
    [
        ("Darlene", {}, "her"),
        ("Old Anders", {}, "him"),
        ("Zul", {"description": "He has a broom in his hand."}, "him"),
        ("Zul", {"description": "She has his broom."}, "them"),
        ("Zul", {"is": "bandit"}, "him"),
        ("Darlene", {"is": "bandit"}, "her"),
        ("Dr Grace", {}, "them"),
        ("Mrs Arthur", {"description": "His wife."}, "her"),
        ("Darlene", {"pronoun": "they"}, "them"),
    ],
)
def test_a_pronoun_comes_of_a_given_name_or_a_description(name, keys, pronoun):
    person = {"topics": {"mill": "It turns."}, **keys}
    game = Game({"pack": {"format": 2}, "locations": {"Green": {"contains": name}}, "characters": {name: person}})
    assert f"ask {pronoun} about the mill" in game.send("who won the war?").text
