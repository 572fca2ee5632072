"""Turns of phrase, parts that nothing names, and slips, as players of other text games type them."""

import pytest

from questbus import Game

PLACES = {
    "Yard": {
        "outdoors": True,
        "description": "Mailbags lie in heaps",
        "contains": [
            "oak tree",
            "chest",
            "shield",
            "cloak",
            "ring",
            "table",
            "logbook",
            "computer",
            "wardrobe",
            "Oona",
        ],
        "exits": {"north": "Shed"},
    },
    "Shed": {"contains": ["button", "stool", "altar", "lamp", "box of matches", "hose", "rope"]},
}
THINGS = {"chest": {"gold": 12, "contains": ["compass"]}}
PEOPLE = {"Oona": {"is": "citizen", "pronoun": "she", "topics": {"geese": "They bite"}}}


PACK = {"pack": {"format": 2}, "locations": PLACES, "things": THINGS, "characters": PEOPLE}


def play(lines, form=2, **more):
    game = Game({"pack": {"format": form}, "locations": PLACES, "things": THINGS, "characters": PEOPLE, **more})
    return [game.send(line).text for line in lines.split("|")][-1]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("take cloak|get dressed|get undressed", "cloak"),
        ("put ring on my finger|take off ring", "take the ring off"),
        ("a geese", "They bite"),
        ("take ring|get rid of the ring", "drop the ring"),
        ("boot computer|shut down computer", "switch the computer off"),
        ("take shield|raise shield", "ready to block"),
        ("sit on tree", "too high to sit on"),
        ("get on tree", "climb the oak tree"),
        ("sit on table", "sit on the table for a moment"),
        ("x branches", 'as "x oak tree"'),
        ("burn page", "you may mean the logbook"),
        ("x my hands", "about your hands"),
        ("x oona|x her eyes", "about Oona's eyes"),
        ("smell the clouds", "smell nothing more of note about the clouds"),
        ("flip through logbook", "read a few pages"),
        ("look thru logbook", "many pages"),
        ("open chest|empty chest", "compass"),
        ("search mailbags", "find nothing"),
        ("keep singing", "tune"),
        ("x under table", "search the table"),
        ("yell at oona", "not impressed"),
        ("take a seat", "settle"),
        ("wear ring|take ring off finger", "take the ring off"),
        ("get under table", "search the table"),
        ("loook", 'as "look"'),
        ("sit on chest", "sit on the chest for a moment"),
        ("sit on wardrobe", "nowhere to sit"),
        ("oona, tell me about the table", "no more about the table"),
        ("stand on table|get down", "get off the table"),
        ("get log", "You take the logbook"),
        ("x bags", "Mailbags lie in heaps"),
        ("take log book", "take the logbook"),
        ("x tabel", 'as "x table"'),
        ("take sheild", 'as "take shield"'),
        ("break sheild", "Type 1 if you meant this"),
        ("burn croak", "Type 1 if you meant this"),
        ("x mailbgas", "Mailbags lie in heaps"),
        ("x mailbags|kick them", "You kick the mailbags"),
        ("take ring|take sceptre|drop it", 'no "sceptre" here'),
        ("x table|north|push it", "The table is not here"),
        ("the shield", 'as "x the shield"'),
        ("computer on", "switch the computer on"),
        ("look at the sky", "about the sky"),
        ("climb tree|down", "get off the oak tree"),
        ("climb tree|climb down tree", "get off the oak tree"),
        ("enter wardrobe", "hide in it"),
        ("north|stand on stool", "stand on the stool"),
        ("north|pray|pray", "You pray."),
        ("north|open box|light lamp with match", "You light the lamp"),
        ("north|open matchbox", "box of matches"),
        ("north|tie rope to stool|untie rope from stool", "untie the rope"),
        ("north|hook the hose up to my stool", "no good way to hook the hose up to the stool"),
        ("north|attach hose to stool", "try to attach the hose to the stool"),
        ("flush|table", "no good way to flush the table"),
        ("calibrate compass", 'no "compass" here'),
        ("calibrate computer", "no good way to calibrate the computer"),
        ("take ring from oona", 'no "ring" on Oona'),
        ("open chest|look inside", "compass"),
        ("open chest|take all", "compass"),
        ("open wardrobe|x chest|open the lid", "open the chest"),
        ("put ring on mailbags", "no good way to put the ring on the mailbags"),
        ("look under mailbags", "find nothing"),
        ("kiss oona|kiss her hand", "draws back"),
        ("write my name on card", 'no "card" here'),
        ("save|take ladder", 'no "ladder" here'),
        ("pickup ring + cloak", "take the ring and the cloak"),
        ("x yard", "Exits"),
        ("north|sit on floor", "on the ground"),
        ("> x yard", "Exits"),
        ("is the chest open?", "is closed"),
        ("shake oona's hand", "You shake Oona's hand."),
        ("leave shed|l", "Yard"),
        ("creep into the shed", "Shed"),
        ("take ring|set the ring down on the table", "put the ring on the table"),
        ("put ring|take it", "take the ring"),
        ("take cloak|take shield and ring|drop both", "drop the shield and the ring."),
        ("chat with oona about geese", "They bite"),
        ("close eyes|again", "close your eyes"),
        ("open chest|take gold|bury 2 gold", "in your purse"),
        ("take ring|throw 3 rings north", "only 1"),
        ("spin ring", "You spin the ring"),
        ("close eyes", "You close your eyes."),
        ("lift the lid off the chest", "open the chest"),
        ("lift up ring", "take the ring"),
        ("open the chest so I can look inside", "open the chest"),
        ("what am I supposed to be doing", "north"),
        # Something elsewhere has that name, so it is no part of the computer.
        ("push button", 'no "button" here'),
    ],
)
def test_what_is_meant(played, lines, told):
    assert told in played(lines.replace("|", " | ")).text


def test_a_door_answers_to_its_direction_and_a_key_goes_in_its_lock():
    exits = {"north": {"to": "Vault", "door": "iron door"}, "south": {"to": "Yard", "door": "oak door"}}
    places = {"Hall": {"contains": "key", "exits": exits}, "Vault": {}, "Yard": {}}
    game = Game({"pack": {"format": 2}, "locations": places, "things": {"iron door": {"key": "key"}}})
    assert "unlock the iron door" in game.send("put key in lock").text
    assert game.send("open south door").text == "You open the oak door."


def test_taking_gold_leaves_the_rest():
    assert play("open chest|take gold") == "You take 12 gold from the chest."


def test_a_packs_verb_outranks_an_idiom():
    assert play("cheat", verbs={"cheat": {"syntax": "", "do": "Not so fast"}}) == "Not so fast."


@pytest.mark.parametrize("line", ["get dressed", "x branches", "x tabel"])
def test_format_1_has_none_of_it(line):
    assert play(line, form=1).startswith("You see no")


def test_prose_leaves_out_a_line_of_noughts_unless_numbers_are_asked_for():
    game = Game({"pack": {"format": 2}, "locations": {"Hall": {"contains": ["felt hat", "dragon", "dog"]}}})
    assert [one for one in ("hat", "dog", "me") if "level" in game.send(f"x {one}").text.lower()] == []
    assert game.send("x dragon").text.endswith("Level 20.")
    game.send("numbers on")
    assert "felt hat (Helmet, ilvl 0," in game.send("x hat").text


GLADE = {
    "description": "Tall pines crowd in on a moat. Tapestries hang under a warning light",
    "contains": ["field journal", "coat rack", "overcoat", "toadstool", "basket", "flashlight", "chest"],
    "exits": {"in": "Hut"},
}


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("x tree", "Tall pines crowd in"),
        ("climb tree", "no good way to climb the tree"),
        ("x tapestry", "Tapestries hang"),
        ("swim in moat", "swimming in the moat"),
        ("sweep glade", "You sweep the glade"),
        ("take flashlight|x light", "warning light"),
        ("take mushroom", "You take the toadstool"),
        ("take coat", "You take the overcoat"),
        ("take journal|read journal", "field journal"),
        ("look in basket", "It is empty"),
        ("take basket|in|show basket", "The porter looks the basket over"),
        ("take basket|where is the basket", "You have the basket"),
        ("look behind chest|x chest", "closed"),
        ("in|talk to man", "The porter"),
        ("in|climb apple tree|down", "You get off the apple tree"),
        ("in|lift manhole cover", "You open the manhole cover"),
        ("help|check pockets", "You carry nothing"),
        ("speak to king", 'no "king" here'),
    ],
)
@pytest.mark.slow
def test_what_is_told_of_or_of_a_sort_is_found(lines, told):
    assert told in play(
        lines, locations={"Glade": GLADE, "Hut": {"contains": ["porter", "apple tree", "manhole cover"]}}, characters={}
    )
