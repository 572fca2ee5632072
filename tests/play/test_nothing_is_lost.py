"""No word of a command is dropped, no thing goes missing, and a harmless deed does no harm."""

import pytest

from questbus.engine.game.turn import styled
from questbus.engine.narration.styles import END, THING

PACK = {
    "pack": {"format": 2, "player": "Ann"},
    "locations": {
        "Yard": {
            "description": "Snow lies deep. A storm lantern hangs by the coconut shy. The whistle is gone.",
            "contains": [
                "storm lantern",
                "coconut",
                "whistle",
                "chest",
                "brass key",
                "blanket",
                "book",
                "generator",
                "drive belt",
                "valve",
                "waterskin",
                "scales",
                "dog",
                "camel",
                "saddle",
                "trough",
                "Budd",
            ],
            "exits": {"north": "Hall of Pillars"},
        },
        "Hall of Pillars": {"description": "A dead miner sits by the shaft.", "contains": "dead miner"},
    },
    "things": {
        "chest": {"locked": True, "key": "brass key", "contains": "ruby"},
        "generator": {"rules": {"on": "start", "if": "drive belt is not in generator", "refuse": "It coughs"}},
        "valve": {"rules": {"on": "turn", "refuse": "It is rusted solid"}},
        "waterskin": {"liquid": "water", "rules": {"on": "rub", "if": "self is empty", "instead": "It is flat"}},
        "scales": {"fixed": True},
    },
    "characters": {"Ann": {}, "Budd": {"pronoun": "he", "topics": {"ring": "Plain gold", "flood": "It is rising"}}},
}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("take key | unlock the chest with it and open it", "ruby"),
        ("cover book with blanket | take blanket", "uncovers the book"),
        ("take book | wrap book in blanket | i", "a blanket and a book"),
        ("put belt in generator | start generator", "You switch the generator on"),
        ("open valve", "rusted solid"),
        ("make snowball", "You pack a snowball"),
        ("bandage my wounds", "You have no wound"),
        ("saddle camel | take saddle | i", "a saddle"),
        ("let the camel drink from the trough", "The camel drinks"),
        ("n", "A dead miner sits by the shaft"),
        ("n | s | go to hall", "for the Hall of Pillars"),
        ("follow me", "Budd"),
        ("thanks Budd", "Budd"),
        ("Budd, don't worry, we'll get the ring back", "hope that you are right"),
        ("Budd, who won the war?", 'tell you who." You could ask him about the ring or the flood'),
        ("the pump is on. can you help?", "Ask me about"),
    ],
)
def test_the_reply_fits(played, lines, words):
    assert words in played(lines).text


@pytest.mark.parametrize(
    ("lines", "words"),
    [("rub waterskin", "It is flat"), ("put dog on scales", "health"), ("i | take book | i", "places")],
)
def test_the_reply_lacks(played, lines, words):
    assert words not in played(lines).text


def test_what_the_description_names_is_marked_there_and_not_listed_again(played):
    turn = played("look")
    listed = next(line for line in turn.text.splitlines() if line.startswith("You also see"))
    assert "lantern" not in listed
    assert "a coconut" in listed
    assert "a whistle" in listed
    assert f"A {THING}storm lantern{END} hangs" in styled(turn)


def test_what_was_moved_is_listed_where_it_lies(played):
    assert "storm lantern" in played("take lantern | n | drop lantern | look").text
