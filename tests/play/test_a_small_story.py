"""In a story with puzzles, people fit their replies to the question and to events, and ways are taken by name."""

import pytest

PUMP = {
    "fixed": True,
    "description": "A yellow one, with a handle",
    "rules": {"on": "pull", "instead": ["It runs", {"score": 2}]},
}
PACK = {
    "pack": {"format": 2, "player": "Ann"},
    "verbs": {"scrub": {}, "accuse": {"syntax": "{person}", "otherwise": "You have no proof"}},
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
                "pillow",
                "bowl of ramen",
                "bottle of gin",
                "watering can",
                "candle",
            ],
            "exits": {"down": "Cellar", "north": "Rope Bridge"},
        },
        "Cellar": {"dark": False, "contains": ["sapphire", "letter"]},
        "Rope Bridge": {"scenery": {"span|bridge": "Narrow"}, "exits": {"north": "Grand Saloon"}},
        "Grand Saloon": {},
    },
    "things": {
        "pump": PUMP,
        "candle": {"rules": {"on": "light", "instead": "A moth comes"}},
        "pillow": {
            "rules": [
                {"on": "take", "after": ["A ticket", {"spawn": "ticket"}]},
                {"on": "scrub", "instead": "Snowy white"},
            ]
        },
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
                {"on": "give", "if": "item is bowl of ramen", "instead": "He slurps"},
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
        ("hello Budd, is the chair old?", "could not say for certain"),
        ("Budd, how did you come by that scar?", "rather not go into that"),
        ("Budd, what happened?", "in the cellar"),
        ("Budd, are you hurt?", "I am hurt"),
        ("ask Budd where Budd is", "right here"),
        ("show glove to Budd", "looks it over"),
        ("down | take all | up | show sapphire to Budd", "So you have found the sapphire"),
        ("down | take all | up | show letter to Budd", "Read the letter"),
        ("pull pump | ask Budd about the flood", "seen to the pump already"),
        ("ask Fane about the glove", "Give it here, then"),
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
        ("Budd, I got it!", "good to hear"),
        ("Budd, are you Welsh?", "What makes you ask"),
        ("look under pillow", "A ticket"),
        ("take ramen | give ramen to Fane", "He slurps"),
        ("wash pillow", "Snowy white"),
        ("pour a glass of gin", "Choose where to pour"),
        ("pour out gin", "onto the ground"),
        ("water chair", "no liquid in the watering can"),
        ("light candle", "A moth comes"),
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
