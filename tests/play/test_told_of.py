"""What a description tells of is there to be used, and everyday deeds get a fitting answer."""

import pytest

from questbus import Game

KITCHEN = "A fire crackles in the hearth. A stone sink stands by a table lamp. It smells of bread"


def game_of(description, *things, form=2, **more):
    places = {"Kitchen": {"description": description, "contains": list(things), "exits": {"up": "Loft"}, **more}}
    return Game({"pack": {"format": form}, "locations": {**places, "Loft": {}}})


@pytest.mark.parametrize(
    ("things", "lines", "told"),
    [
        ("candle", "light candle from the fire", "the candle"),
        ("pail", "fill pail", "from the stone sink"),
        ("", "smell", "It smells of bread"),
        ("", "listen", "A fire crackles"),
        ("", "climb ladder", "Loft"),
        ("coat rack, raincoat", "take coat", "take the raincoat"),
        ("telescope", "look through telescope", "distance"),
        ("ball", "kick ball", "bouncing"),
        ("dice", "roll dice", "score"),
        ("valve", "open valve", "until it is open"),
        ("cow, pail", "take pail|milk cow", "milk the cow into the pail"),
        ("crab, oar", "poke crab with oar", "You poke the crab with the oar"),
        ("Lady Ashford, Captain Hook, Mr Stone", "talk to ashford. talk to hook. talk to stone", "Mr Stone says"),
        ("Lady Ashford", "talk to lady|up|say hello to lady ashford", "not here"),
        ("blacksmith", "talk to smith|up|tell the smith I have done", "not here"),
        ("sheepdog, farmer", "dog, follow me", "sheepdog"),
        ("mushroom", "is the mushroom poisonous?", "x mushroom"),
        ("", "which way is north?", "nobody here to answer"),
        ("potion", "drink potoin", "You drink"),
        ("", "exmaine hearth", "A fire crackles"),
        ("open chest", "open chest then up", "Loft"),
        ("key, safe", "try key in safe", "not locked"),
        ("", "wait", "You wait a minute"),
        ("red lever, blue lever", "pull both levers", "blue lever"),
    ],
)
@pytest.mark.slow
def test_it_is_answered(things, lines, told):
    game = game_of(KITCHEN, *filter(None, things.split(", ")))
    assert told in [game.send(line).text for line in lines.split("|")][-1]


@pytest.mark.parametrize(
    "description",
    [
        "A stream runs far below",
        "There is not a stream in sight",
        "A path leads to the stream",
        "A stream of carts goes by",
        "The air will stream in",
    ],
)
def test_what_is_not_surely_there_is_not_made(description):
    assert not game_of(description).find("stream")


def test_nothing_is_made_that_would_change_what_the_author_stated():
    assert game_of("A fire burns").find("fire")
    assert not game_of("A fire burns", form=1).find("fire")
    assert not game_of("A fire burns", "fireplace").find("fire")
    assert not game_of("A fire burns", dark=True).find("fire")


def test_a_description_gives_a_name_a_wound_and_a_smell():
    game = Game(
        {
            "pack": {"format": 2},
            "locations": {"Cave": {"description": "Moss glows on the walls", "contains": ["beagle", "scarf", "lamp"]}},
            "things": {"scarf": "It smells of violets"},
            "characters": {"beagle": "Monty looks glum. His paw is bleeding"},
        }
    )
    assert "beagle" in game.send("stroke monty").text
    assert game.send("look at his paw").text == "His paw is bleeding."
    assert "Wounded" in game.send("x monty").text
    assert game.send("smell scarf").text == "It smells of violets."


def test_what_is_told_of_comes_before_a_word_in_a_name():
    game = Game(
        {"pack": {"format": 2}, "locations": {"Moor": {"description": "Nine stones lean", "contains": "stone well"}}}
    )
    assert game.send("x stones").text == "Nine stones lean."


def test_a_kind_may_be_a_phrase_and_a_topic_is_found_by_its_answer():
    people = {"Emily": {"is": "ghost of a little girl", "topics": {"doll": "I left her in the attic"}}}
    game = Game({"pack": {"format": 2}, "locations": {"Hall": {"contains": ["Emily", "doll"]}}, "characters": people})
    assert "see through" in game.send("x girl").text
    assert "attic" in game.send("show doll to emily").text
    assert "I left her" in game.send("ask emily about the attic").text


def test_a_small_thing_under_a_rug_is_hidden_until_the_rug_is_moved():
    game = Game(
        {"pack": {"format": 2}, "locations": {"Hall": {"contains": "rug"}}, "things": {"rug": {"contains": "key"}}}
    )
    assert "key" not in game.opening.text
    assert "a key" in game.send("look under rug").text


def test_a_journey_counts_its_short_legs_too():
    exits = {"Hut": "Lane", "Lane": {"to": "Moor", "minutes": 10}, "Moor": "Tor"}
    game = Game(
        {
            "pack": {"format": 2},
            "locations": {name: {"exits": {"north": to}} for name, to in exits.items()} | {"Tor": {}},
        }
    )
    assert "twelve minutes" in game.send("n. n. n. go to hut").text
