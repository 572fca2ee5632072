"""What an author's text says of a thing outweighs a guess, and no guess upsets a story."""

import re

import pytest

from questbus import Game

pytestmark = pytest.mark.slow


def play(place, *lines, **sections):
    game = Game({"pack": {"format": 2}, "locations": {"Yard": place, **sections.pop("places", {})}, **sections}, seed=1)
    return [game.send(line).text for line in lines]


@pytest.mark.parametrize(
    ("name", "description", "material"),
    [
        ("railing", "Inch-thick iron.", "iron"),
        ("hopper", "A wooden funnel, worn smooth.", "wood"),
        ("donation box", "A clear plastic box holding some buttons.", "plastic"),
        ("chest", "It has bands of iron.", "wood"),
        ("oak chest", "Cold iron.", "wood"),
    ],
)
def test_a_description_gives_the_material(name, description, material):
    game = Game(
        {
            "pack": {"format": 2},
            "locations": {"Yard": {"contains": name}},
            "things": {name: {"description": description}},
        }
    )
    assert game.find(name)[0].matches(material)


def test_only_a_condition_makes_a_thing_a_container():
    things = {"coin": {"description": "The skill is in brick"}}
    assert "no good way" in play({"contains": ["brick", "coin"]}, "put coin in brick", things=things)[0]
    rules = {"when": "coin is in brick", "after": "Done"}
    assert "Done" in play({"contains": ["brick", "coin"]}, "put coin in brick", rules=[rules])[0]


def test_a_stale_adjective_goes_and_its_sentence_stays():
    place = {"description": "A ladder leans over an empty basket.", "contains": ["basket", "pear"]}
    assert "A ladder leans over a basket." in play(place, "put pear in basket", "l")[1]


def test_a_denial_of_something_else_does_not_list_a_thing_twice():
    place = {"description": "There is a steamer trunk, and a rug that does not lie flat.", "contains": "steamer trunk"}
    assert "You also see" not in play(place, "l")[0]


def test_one_of_several_is_not_the_one():
    told = play({"contains": {"horseshoe": 3}}, "take horseshoe", "take horseshoe")
    assert told == ["You take a horseshoe.", "You take another horseshoe."]


def test_one_is_one_of_the_last_named():
    assert play({"contains": "plum tree"}, "pick two plums", "eat one")[1] == "You eat a ripe plum."


def test_a_part_that_the_place_tells_of_is_the_puzzles():
    place = {"description": "An iron safe with a dial stands here.", "contains": "iron safe"}
    safe = {
        "description": "The dial takes four figures.",
        "rules": {"on": "turn", "if": "number = 1869", "instead": "Click"},
    }
    assert "Click" in play(place, "turn dial to 1869", things={"iron safe": safe})[0]


def test_what_the_last_reply_told_of_is_there():
    pot = {"rules": {"on": "rub", "instead": "The lather turns green"}}
    assert "You see no " not in play({"contains": "cauldron"}, "rub cauldron", "x lather", things={"cauldron": pot})[1]


def test_a_real_tree_is_climbed_before_trees_that_are_told_of():
    assert "You climb the oak" in play({"description": "Trees crowd in.", "contains": "oak"}, "climb tree")[0]


def test_a_ticket_is_no_ticket_window():
    assert "window" not in play({"contains": "ticket window"}, "buy a ticket")[0]


def test_a_trap_that_is_scenery_does_no_harm():
    places = {"Stage": {"scenery": {"trap": "For demons."}}}
    assert "health" not in play({"exits": {"north": "Stage"}}, "n", places=places)[0]


def test_a_goose_draws_nobody_from_their_part():
    places = {"Kitchen": {"contains": "Edith"}}
    cast = {"Edith": {"is": "citizen", "topics": {"mill": "It turns."}}}
    told = play({"contains": "goose", "exits": {"in": "Kitchen"}}, "z", "z", "z", "z", places=places, characters=cast)
    assert "honks" in " ".join(told)
    assert "Edith" not in " ".join(told)


@pytest.mark.parametrize(("others", "has_a_bounty"), [([], False), (["guard"], True)])
def test_a_bounty_needs_someone_to_pay_it_to(others, has_a_bounty):
    cast = {"Anders": {"is": "man", "topics": {"leg": "Broken."}}}
    told = play({"contains": "Anders"}, "hit anders", places={"Town": {"contains": others}}, characters=cast)[0]
    assert "Assault" in told
    assert ("bounty" in told) is has_a_bounty


@pytest.mark.parametrize("line", ["use first aid kit on captain", "put bandage on captain", "treat captain with kit"])
def test_a_dressing_is_for_treating(line):
    assert "sound again" in play({"contains": ["first aid kit", "bandage", "wounded captain"]}, line)[0]


def test_a_pump_by_a_trough_gives_water():
    place = {"description": "A pump stands over a trough.", "contains": "rusty pump"}
    assert play(place, "pump water") == ["Water gushes from the rusty pump."]


@pytest.mark.parametrize("seed", range(6))
def test_the_figures_of_a_fight_add_up(seed):
    game = Game({"pack": {"format": 2}, "locations": {"Road": {"contains": "highwayman"}}}, seed=seed)
    told = " ".join(game.send("wait 1 minute").text for _ in range(4))
    blows = [tuple(map(int, pair)) for pair in re.findall(r"\((\d+) damage, (\d+) left", told)]
    assert [left + amount for amount, left in blows] == [20, *(left for _, left in blows)][: len(blows) or 1]


def test_a_bag_that_a_condition_names_is_taken_whole():
    pot = {"rules": {"when": "bag of flour is in self", "after": "Done"}}
    told = play(
        {"contains": ["bag of flour", "cauldron"]}, "take flour", "put flour in cauldron", things={"cauldron": pot}
    )
    assert told == ["You take the bag of flour.", "You put the bag of flour in the cauldron. Done."]


def test_a_bandit_has_the_weapon_that_he_was_given():
    cast = {"Zul": {"is": "bandit", "contains": "cudgel"}}
    game = Game({"pack": {"format": 2}, "locations": {"Yard": {"contains": "Zul"}}, "characters": cast})
    assert [one.name for one in game.find("Zul")[0].contents] == ["cudgel"]


@pytest.mark.parametrize(
    ("name", "keys", "line", "told"),
    [
        ("clay figure", {"description": "Eight feet tall."}, "take figure", "fixed in place"),
        ("apple tree", {"description": "Blossom, and not one fruit."}, "take apple", "You find nothing"),
        ("cup of cocoa", {"smell": "Bitter almonds."}, "smell cocoa", "Bitter almonds"),
        ("roll of gaffer tape", {}, "eat tape", "not something to eat"),
        ("mechanical nightingale", {}, "take nightingale", "You take"),
    ],
)
def test_a_guess_gives_way(name, keys, line, told):
    assert told in play({"contains": name}, line, things={name: keys})[0]


def test_a_topic_that_is_spent_has_been_told_and_a_name_has_its_capital():
    cast = {"Beryl": {"topics": {"key": {"say": "Here", "once": True}, "hob": "A fool"}}, "Hob": {"npc": True}}
    told = play({"contains": "Beryl"}, "talk to beryl", "ask about key", "ask about key", characters=cast)
    assert "2. Hob." in told[0]
    assert told[2] == 'Beryl says, "I have told you of that already."'


def test_only_the_end_of_a_sentence_goes_with_what_it_told_of():
    place = {"description": "A stall leans on the wall, with one coconut on its post.", "contains": "coconut"}
    assert "\nA stall leans on the wall.\n" in play(place, "take coconut", "l")[1] + "\n"


def test_a_likeness_is_no_scenery():
    game = Game({"pack": {"format": 2}, "locations": {"Loft": {"description": "It is as hot as an oven."}}})
    assert game.find("oven") == []
