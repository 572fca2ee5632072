"""Scenery is a way or a bound and never a trap, and a tool or a code reaches the thing that waits for it."""

import pytest

PACK = {
    "pack": {"format": 2, "player": "Ann"},
    "verbs": {"tune": {"syntax": "{item} to {number}"}},
    "locations": {
        "Garden": {
            "description": "A rug lies square on the lawn. Shut doors line the wall."
            " A table stands here, where a jar sits.",
            "scenery": {"white house": "Peeling", "palisade": "High"},
            "contains": [
                "rug",
                "garden table",
                "jar",
                "safe",
                "radio",
                "centrifuge",
                "screwdriver",
                "box of donuts",
                "mirror",
                "chandelier",
                "piano",
                "VCR",
                "tape",
                "telegram",
                "3 nails",
                "Budd",
            ],
            "exits": {"north": {"to": "Parlour", "door": "front door"}, "east": {"to": "Deck"}},
        },
        "Deck": {
            "outdoors": True,
            "description": "The mast goes up to the top.",
            "scenery": {"mast": "Tall"},
            "exits": {"up": "Top"},
        },
        "Top": {},
        "Parlour": {
            "contains": ["bell", "desk", "low tree"],
            "rules": {"on": "dig", "instead": "A chest comes to light"},
        },
    },
    "things": {
        "safe": {"description": "With a keypad", "rules": {"on": "type", "if": "number = 1887", "instead": "It beeps"}},
        "radio": {"rules": {"on": "tune", "if": "number = 1887", "instead": "A voice"}},
        "centrifuge": {
            "closed": True,
            "contains": "belt",
            "rules": {"on": "open", "if": "actor has no screwdriver", "refuse": "It is screwed shut"},
        },
        "desk": {"contains": "ledger"},
        "low tree": {"height": 1, "contains": "orange fruit"},
        "palisade": {"rules": {"on": "push", "instead": "A stake gives"}},
        "jar": {"description": "Blue"},
        "mirror": {"aliases": "frost"},
        "chandelier": {"description": "It is tied up in a bag"},
        "piano": {"rules": {"on": "play", "instead": "A waltz"}},
        "VCR": {"rules": {"when": "tape is in VCR", "after": "The screen flickers"}},
    },
    "characters": {
        "Ann": {},
        "Budd": {
            "description": "He clutches a calculator",
            "contains": "calculator",
            "topics": {"telegram": "He might have sent word", "year": "It was 1887"},
            "rules": {"on": "give", "if": "item is telegram", "instead": "He weeps"},
        },
    },
}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("enter house", "Parlour."),
        ("go inside", "Parlour."),
        ("climb palisade", "no way over"),
        ("type 1887 on keypad", "It beeps"),
        ("set radio to 1887", "A voice"),
        ("take screwdriver | unscrew centrifuge", "find a belt"),
        ("take screwdriver | use screwdriver on centrifuge | i", "a screwdriver"),
        ("take donut", "You open the box of donuts"),
        ("wipe frost off mirror", "the frost off the mirror"),
        ("take the bag off the chandelier", "the bag"),
        ("play piano", "A waltz"),
        ("take tape | play tape", "The screen flickers"),
        ("take telegram | show telegram to Budd", "Give it here, then"),
        ("talk to Budd | x jar | year", "It was 1887"),
        ("surrender, Budd", "Budd"),
        ("come with me", "Budd"),
        ("open door | look", "Shut doors line the wall"),
        ("take jar | look", "A table stands here."),
        ("look", "three nails"),
        ("look", "a VCR"),
        ("weigh jar", "weighs about"),
        ("east | climb mast", "Top."),
        ("north", "On the desk you see a ledger"),
        ("north | pick fruit", "You take the orange fruit"),
        ("push palisade", "A stake gives"),
        ("I am lost, what year is it?", "It was 1887"),
        ("north | dig", "A chest comes to light"),
        ("take calculator", "Budd has the calculator"),
        ("open chest", 'no "chest"'),
    ],
)
def test_the_reply_fits(played, lines, words):
    assert words in played(lines).text


@pytest.mark.parametrize(
    ("lines", "words"),
    [("push rug | look", "lies square"), ("look", "a garden table,"), ("north | ring bell | z", "Budd")],
)
def test_the_reply_lacks(played, lines, words):
    assert words not in played(lines).text
