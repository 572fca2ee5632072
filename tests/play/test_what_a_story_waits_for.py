"""A line is read in the light of what the author's rules wait for."""

import pytest

PACK = {
    "pack": {"format": 2, "player": "Ann"},
    "variables": {"fuelled": False},
    "locations": {
        "Landing": {
            "description": "Your keys lie under the sofa. A low opening leads east.",
            "scenery": {"opening": {"leads": "east"}},
            "contains": ["sofa", "generator", "can of petrol", "duvet", "hat", "Budd", "lamp", "strongbox"],
            "exits": {"east": "Den"},
        },
        "Den": {},
    },
    "things": {
        "sofa": {"rules": {"on": "search", "once": True, "instead": ["Got them", {"spawn": "car keys"}]}},
        "lamp": {"rules": {"on": "rub", "instead": {"set": {"fuelled": True}}}},
        "generator": {
            "rules": [
                {"on": "start", "if": "fuelled", "instead": "It roars"},
                {"on": "pour", "if": "vessel is can of petrol", "instead": "It gurgles"},
            ]
        },
    },
    "characters": {"Ann": {}, "Budd": {"topics": {"breakfast": "I will swap my coin for some toast"}}},
}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("take keys", "Got them"),
        ("take petrol | fill generator", "It gurgles"),
        ("take hat and duvet | wear all", "You put the hat on."),
        ("x chest", "strongbox"),
        ("Budd, who is sorry?", "could not tell you who"),
        ("Budd, what do you sell?", "swap my coin"),
        ("Budd, don't worry", "hope that you are right"),
        ("rub lamp | start generator", "It roars"),
        ("crawl through opening", "Den."),
        ("wait twenty minutes", "twenty minutes"),
    ],
)
def test_the_reply_fits(played, lines, words):
    assert words in played(lines).text
