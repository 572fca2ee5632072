"""What newcomers type, kind by kind, in a pack that says nothing to help."""

import pytest

from questbus import Game

PACK = {
    "pack": {"player": "Pell"},
    "locations": {
        "Green": {
            "outdoors": True,
            "description": "Geese graze round a mossy well. Steps go down",
            "contains": ["Oona", "Zul", "well", "lamp", "torch", "cloak", "brazier", "block", "gate key"],
            "scenery": {"steps": {"leads": "down"}, "mill": "Tall"},
            "exits": {"down": "Crypt", "east": "Old Mill", "north": {"to": "Road", "door": "gate"}},
        },
        "Crypt": {"outdoors": True},
        "Old Mill": {"hearsay": "It is east of here"},
        "Road": {"outdoors": True},
    },
    "things": {
        "well": {"is": "scenery", "description": "Deep, with a worn rim"},
        "cloak": {"slot": "back", "material": "cloth"},
        "brazier": {"is": "scenery", "burning": True},
        "block": {"material": "ice"},
        "gate": {"is": "door", "key": "gate key"},
        "rope": {"value": 3},
    },
    "characters": {
        "Pell": {"gold": 9},
        "Oona": {
            "is": "citizen",
            "greeting": "Well met",
            "topics": {"the geese": "They bite", "her reasons|why": "For love", "a loan|for gold": "No"},
        },
        "Zul": {"is": "merchant", "contains": "rope"},
    },
}


def said(lines):
    game = Game(PACK)
    return [game.send(line) for line in lines.split(" | ")][-1]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        # Courtesy, manner and purpose.
        ("please take the lamp", "You take the lamp"),
        ("I want to carefully take the lamp now", "You take the lamp"),
        ("can I take the lamp? | 1", "You take the lamp"),
        ("take the lamp to see by", "You take the lamp"),
        ("try taking the lamp", "You take the lamp"),
        ("turn the lamp over", "You turn the lamp"),
        ("extinguish torch | relight torch", "The torch catches fire"),
        ("keep going east", "Old Mill."),
        ("take lamp | give the lamp back to Oona", "You give the lamp to Oona"),
        ("push Oona into the well", "You push Oona"),
        ("take lamp from the nonsense", 'no "nonsense" here'),
        ("take torch | burn cloak with nonsense", 'no "nonsense" here'),
        ("take firefly", 'no "firefly" here'),
        ("hit Jack in the head", 'no "Jack" here'),
        ("what can I wear?", "1. cloak"),
        ("equip | yes", "You equip the cloak"),
        ("wait until 15:05", "You wait 7 hours and 5 minutes"),
        ("feel for the nonsense", 'no "nonsense" here'),
        ("steal from the nonsense", 'no "nonsense" here'),
        # Words of the descriptions.
        ("take the cloak of cloth", "You take the cloak"),
        ("examine rim", "Deep"),
        ("examine the mossy well", "Deep"),
        ("take that other lamp", "You take the lamp"),
        ("examine geese", "no more about the geese"),
        # Ways, by what leads there or by where they lead.
        ("climb down the steps", "Crypt."),
        ("take the steps", "Crypt."),
        ("follow the steps", "Crypt."),
        ("go downstairs", "Crypt."),
        ("enter mill", "Old Mill."),
        ("go to the old mill", "Old Mill."),
        ("go inside", "Old Mill."),
        ("east | leave the mill", "Green."),
        ("east | leave", "Green."),
        ("east | west | down | go to the road", "Road."),
        ("east | out", "Green."),
        ("down | go back", "Green."),
        ("east | go to Oona", "You set off for Green"),
        ("go back", "no plain way back"),
        ("look east", "which you have not yet taken"),
        ("east | west | look east", "leads to Old Mill"),
        ("open steps", "need no opening"),
        # One thing on another.
        ("throw torch at block", "You hit the block"),
        ("kick the block", "You hit the block."),
        ("use the torch to melt the block", "The block melts"),
        ("hold torch to block", "The block melts"),
        ("put cloak in brazier", "The cloak catches fire"),
        ("open gate with key", "You unlock the gate"),
        # Speech in the player's own words.
        ("do the geese bite?", "They bite"),
        ("why did you stay?", "For love"),
        ("ask Oona if the geese are hers", "They bite"),
        ("Oona, call off your geese", "They bite"),
        ("ask Oona for gold", '"No."'),
        ("ask Oona for nothing", "nothing to say"),
        ("tell Oona I am tired", "hears you out"),
        ("ask Oona where the mill is", "It is east of here"),
        ("ask Oona about herself", "Well met"),
        ("ask Zul what he has for sale", "a rope: 3 gold"),
        ("ask Zul how much the rope is", "Zul asks 3 gold"),
        ("thank Oona", "Oona nods"),
        # A number answers the last list, even after other commands.
        ("talk to Oona | frotz | inventory | 1", "They bite"),
    ],
)
def test_it_is_understood(lines, words):
    assert words in said(lines).text


def test_a_closing_question_mark_is_no_call_for_help():
    assert said("take lamp?").choices == ["take lamp"]
    assert "Type what you want to do" in said("?").text


def test_a_list_does_not_follow_the_player_about():
    assert not said("take | down | up | 1").ok


def test_a_real_word_is_not_taken_for_a_slip():
    assert said("tike lamp").choices == ["take lamp"]
    assert "take well" not in said("tike well").choices


def test_an_unknown_verb_gets_those_that_suit_its_object():
    turn = said("frobnicate the cloak")
    assert not turn.ok
    assert {"take cloak", "equip cloak"} <= set(turn.choices)


def test_a_place_next_door_is_understood_but_not_offered():
    assert Game(PACK).complete("travel to ") == []


def test_like_lines_are_counted_and_a_plural_keeps_to_what_is_in_hand():
    game = Game({"locations": {"Shed": {"contains": [{"nail": 3}, "box"]}}, "things": {"box": {"is": "container"}}})
    assert game.send("take 2 nails").text == "You take the nail (2 times)."
    assert game.send("put the nails in the box").text == "You put the nail in the box (2 times)."
