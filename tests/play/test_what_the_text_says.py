"""What an author's text says of a thing comes before any guess, and is dropped once play has made it false."""

import pytest

PACK = {
    "pack": {"format": 2},
    "locations": {
        "Street": {
            "description": (
                "Something glints down a drain. A dead potted palm and a bench flank the door. A mastiff is chained"
                " to the wall. A candle burns on the table. Old Tom leans on the rail, under a"
                " portrait of Meg. A heap of rubble blocks the lane; from the woodshed comes a smell of tar."
                " The sea lies far below."
            ),
            "contains": ["drain", "potted palm", "bench", "mastiff", "table", "Old Tom", "Meg", "heap of rubble"],
            "exits": {"east": "Woodshed"},
        },
        "Woodshed": {
            "description": "Bare boards, with a tub of milk at one end.",
            "contains": [
                "tub",
                "stove",
                "sack of coal",
                "box of matches",
                "cat",
                "cucumber sandwiches",
                "laptop",
                "torch",
            ],
            "exits": {"up": "Loft", "down": "Cellar"},
        },
        "Cellar": {
            "dark": True,
            "description": "Bare brick. A plug is set in the floor, with a ring on top. A trough stands by the empty"
            " rack, under the Obliging Jug.",
            "contains": ["plug", "trough", "Obliging Jug", "straw", "bunch of grapes"],
        },
        "Loft": {
            "description": "The bed is slit, the cupboard hangs open, and dust lies over all. Here are acorns.",
            "contains": ["green button", "jar of honey", "bread", "cupboard", "three acorns", "keycard", "hive"],
            "scenery": {"curtain|grandmother": "She is behind it."},
            "exits": {"north": "Dark Cave"},
        },
        "Dark Cave": {"description": "Moonlit fields lie ahead.", "ending": "Out."},
    },
    "things": {
        "drain": {"rules": {"on": "search", "once": True, "instead": ["A coin.", {"spawn": "coin"}]}},
        "hive": {"rules": {"on": "knock", "instead": {"spawn": "honeycomb"}}},
        "torch": "It takes one battery.",
        "plug": {"fixed": True, "rules": {"on": "pull", "instead": "Glug."}},
        "trough": "Brimming with water.",
        "straw": {"rules": {"on": "search", "once": True, "after": ["A ladle.", {"spawn": "ladle"}]}},
        "table": {"contains": "candle"},
        "heap of rubble": {"rules": {"on": "push", "instead": ["It goes.", {"destroy": "self"}]}},
        "laptop": {
            "rules": [
                {"on": "type", "if": "text contains 'windfall'", "instead": "Welcome."},
                {"on": "type", "instead": "Incorrect."},
            ]
        },
    },
    "characters": {
        "Old Tom": {"greeting": "Morning.", "rules": {"on": "show", "if": "item is green button", "instead": "Mine."}},
        "Meg": {"description": "The miller's daughter.", "topics": {"weather": "Wet."}},
    },
}


@pytest.mark.parametrize(
    ("lines", "told", "untold"),
    [
        ("look", "Meg is here", "Old Tom is here"),
        ("look", "A candle burns on the table", "you see a candle"),
        ("search drain | look", "A dead potted palm", "glints"),
        ("push rubble | look", "From the woodshed comes a smell of tar", "rubble"),
        ("e | x miller", "miller", "Meg"),
        ("x palm", "A dead potted palm.", "green"),
        ("light candle", "already burning", "light the"),
        ("untie mastiff", "no way to set the mastiff free", "not tied"),
        ("untie Meg", "not tied", "free"),
        ("swim", "think better", "no water"),
        ("e | swim", "no water", "think better"),
        ("e | look in tub", "full of milk", "empty"),
        ("e | u | go to street", "through the woodshed", "Woodshed"),
        ("e | eat a sandwich", "You eat the cucumber sandwich.", "sandwiches"),
        ("e | take cap", 'no "cap" here', "Choose"),
        ("e | enter windfall", "Welcome", "no good way"),
        ("e | use laptop", "laptop", "Incorrect"),
        ("e | put sack in stove | light stove | z | z | look", "cat is here", "Smoke"),
        ("e | u | take button", "You take the green button", "fixed"),
        ("e | u | open cupboard", "already open", "You open"),
        ("e | u | close cupboard | look", "The bed is slit, and dust lies over all", "hangs open"),
        ("e | u | look", "are acorns", "three acorns"),
        ("e | u | kiss grandmother", "The grandmother", "curtain"),
        ("e | u | wake grandmother", "no response", "not asleep"),
        ("e | u | take keycard | drop card", "You drop the keycard", "no good way"),
        ("e | u | look", "hive", "honeycomb"),
        ("e | u | n", "Moonlit fields", "Exits"),
        ("e | u | take button | d | w | give button to Meg", "had better keep", "You give"),
        ("e | take torch | d | turn on torch", "Bare brick", "too dark"),
        ("e | take torch | turn on torch", "torch on", "Bare boards"),
        ("e | take torch | d | turn on torch | pull ring", "Glug", "nothing comes"),
        ("e | take torch | d | turn on torch | take jug", "the Obliging Jug", "take Obliging"),
        ("e | take torch | d | turn on torch | drink from trough", "You drink", "no liquid"),
        ("e | take torch | d | turn on torch | search straw", "A ladle", "nothing new"),
        ("e | take torch | d | turn on torch | eat a grape", "You eat the grape", "bunch"),
        ("e | u | put honey on bread", "honey on the bread", "no good way"),
    ],
)
def test_the_reply(played, lines, told, untold):
    text = played(lines).text
    assert told in text and untold not in text
