"""In a story with puzzles, people fit their replies to the question and to events, and ways are taken by name."""

import pytest

PUMP = {
    "fixed": True,
    "description": "A yellow one, with a handle",
    "rules": {"on": "pull", "instead": ["It runs", {"score": 2}]},
}
PACK = {
    "pack": {"format": 2, "player": "Ann"},
    "verbs": {"accuse": {"syntax": "{person}", "otherwise": "You have no proof"}},
    "locations": {
        "Shed": {
            "description": "Steps go down, and a little earth lies spilt by the pod.",
            "scenery": {"steps": "Worn", "dome": "Painted", "pod": "Orange"},
            "contains": [
                "Budd",
                "Fane",
                "Grubb",
                "pump",
                "chair",
                "shed key",
                "flashlight",
                "radiation suit",
                "launch lever",
                "packet of biscuits",
                "cat",
                "fireplace",
                "vent",
            ],
            "exits": {"down": "Cellar", "north": "Rope Bridge"},
        },
        "Cellar": {"dark": False, "contains": ["sapphire", "letter"]},
        "Rope Bridge": {"scenery": {"span|bridge": "Narrow"}, "exits": {"north": "Grand Saloon"}},
        "Grand Saloon": {},
    },
    "things": {
        "pump": PUMP,
        "launch lever": {"rules": {"on": "pull", "instead": "Away it goes"}},
        "vent": {"fixed": True, "description": "A grille", "rules": {"on": "open", "refuse": "It is screwed down"}},
    },
    "characters": {
        "Ann": {"contains": "glove"},
        "cat": {"rules": {"on": "take", "refuse": "She hisses"}},
        "Budd": {
            "is": "citizen",
            "pronoun": "he",
            "description": "One arm is in a sling",
            "topics": {
                "sapphire": "It was in the cellar",
                "flood": "Pull the pump",
                "letter": "Read the letter, if it was in the cellar",
            },
        },
        "Fane": {
            "is": "citizen",
            "pronoun": "he",
            "rules": [
                {"on": "accuse", "instead": "Fane confesses"},
                {"on": "give", "if": "item is glove", "instead": "He pulls it on"},
            ],
        },
        "Grubb": {
            "is": "citizen",
            "topics": {"toll": "One right answer"},
            "asks": {"say": "What has a bed?", "answers": {"river": "Right"}, "otherwise": "Wrong"},
        },
    },
}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("Budd, why is the sky blue?", "could not tell you why"),
        ("hello Budd, is the chair old?", "one way or the other"),
        ("Budd, how did you come by that scar?", "rather not"),
        ("Budd, what happened?", "in the cellar"),
        ("Budd, are you hurt?", "I am hurt"),
        ("ask Budd where Budd is", "right here"),
        ("show glove to Budd", "looks the glove over"),
        ("down | take all | up | show sapphire to Budd", "So you have found the sapphire"),
        ("down | take all | up | show letter to Budd", "Read the letter"),
        ("pull pump | ask Budd about the flood", "seen to the pump already"),
        ("ask Fane about the glove", "Will you give it to me?"),
        ("Fane, here is your glove", "He pulls it on"),
        ("Fane, you stole the sapphire!", "Fane confesses"),
        ("tell Budd that Fane stole it", "Fane confesses"),
        ("talk to Grubb | how much is the toll?", "One right answer"),
        ("talk to Grubb | is it a fish?", "Wrong"),
        ("go down the steps", "Cellar."),
        ("north | cross the bridge", "Grand Saloon."),
        ("north | north | south | south | sit on chair | go to saloon", "You get off the chair and"),
        ("north | north | south | south | go to saloon", "the grand saloon"),
        ("look up at the dome", "Painted"),
        ("look in vent", "A grille"),
        ("look at everything", "Flashlight"),
        ("look for the key", "right here"),
        ("search shed", "all around"),
        ("x spilt earth", "nothing more of note"),
        ("take flashlite", "You take the flashlight"),
        ("take rad suit", "You take the radiation suit"),
        ("take cat", "She hisses"),
        ("launch the pod", "Away it goes"),
        ("eat a biscuit | look", "packet of biscuits"),
        ("save the cat", "no way to save the cat"),
    ],
)
def test_the_reply_fits(played, lines, words):
    assert words.lower() in played(lines).text.lower()


def test_advice_that_still_holds_is_left_as_it_is(played):
    assert played("ask Budd about the flood").text == 'Budd says, "Pull the pump."'


def test_a_fire_is_not_called_empty(played):
    assert "empty" not in played("look in fireplace").text


def test_the_score_is_given_alone_once_there_is_one(played):
    assert played("pull pump | score").text == "Your score is 2."
