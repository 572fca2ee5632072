import pytest

from questbus import Game

PACK = {
    "locations": {
        "Hall": {
            "contains": ["urn", "iron key", "lamp", "bench", "Zul"],
            "exits": {"north": {"to": "Yard", "door": "gate"}},
        },
        "Yard": {},
    },
    "things": {"lamp": {"is": "device"}, "bench": {"is": "seat"}, "gate": {"is": "door", "key": "iron key"}},
    "characters": {"Zul": {"npc": True}},
}
TYPED = {
    "listen": ("listen", "listen to urn"),
    "smell": ("smell", "sniff urn"),
    "touch": ("touch urn",),
    "taste": ("taste urn",),
    "push": ("push urn", "move urn"),
    "pull": ("pull urn",),
    "turn": ("turn urn",),
    "activate": ("turn on urn", "switch urn on"),
    "deactivate": ("switch off urn", "turn urn off"),
    "sit": ("sit", "lie down", "sit on the floor"),
    "stand": ("stand", "get up"),
    "sleep": ("sleep", "go to bed", "nap for 1 hour"),
    "jump": ("jump", "jump over urn", "jump down"),
    "knock": ("knock on gate",),
    "wave": ("wave", "wave urn", "wave at Zul"),
    "sing": ("sing",),
    "shout": ("shout", "yell {who} goes there"),
    "swim": ("swim",),
    "pray": ("pray",),
    "kiss": ("kiss Zul", "kiss urn"),
    "tie": ("tie urn to gate",),
    "untie": ("untie urn",),
    "rub": ("rub urn",),
    "squeeze": ("squeeze urn",),
    "think": ("think",),
    "search": ("look under urn", "look behind urn"),
}
LINES = [line for lines in TYPED.values() for line in lines]


def test_each_has_a_reply():
    assert [line for line in LINES if not (turn := Game(PACK).send(line)).ok or not turn.text] == []


def test_a_rule_replaces_each_reply():
    game = Game(PACK, {"rules": [{"on": verb, "instead": f"Mine: {verb}"} for verb in TYPED]})
    replies = {verb: {game.send(line).text.split("\n")[0] for line in lines} for verb, lines in TYPED.items()}
    assert replies == {verb: {f"Mine: {verb}."} for verb in TYPED}


def test_a_pack_may_take_a_stock_verb_that_core_has_rules_for():
    game = Game(PACK, {"verbs": {"activate": {"syntax": "", "do": "The engines wake"}}})
    assert game.send("activate").text == "The engines wake."


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("use key on gate", "You unlock the gate"),
        ("use lamp", "You switch the lamp on"),
        ("use urn on gate", "neither a key"),
    ],
)
def test_use_finds_the_verb(line, reply):
    assert reply in Game(PACK).send(line).text


def test_use_asks_between_recipes_and_discovers_secrets():
    things = {"urn": {"tags": "clay"}, "iron key": {"tags": "hard"}}
    recipes = {"shard": {"ingredients": "clay", "tools": "hard", "secret": True}}
    assert (
        "You learn the recipe for shard"
        in Game(PACK, {"things": things, "recipes": recipes}).send("use key on urn").text
    )
    recipes = {name: {"ingredients": "clay", "tools": "hard"} for name in ("shard", "grit")}
    assert list(Game(PACK, {"things": things, "recipes": recipes}).send("use key on urn").choices) == [
        "make shard",
        "make grit",
    ]


def test_waiting_until_an_hour():
    game = Game(PACK)
    assert [game.send(line).text for line in ("wait until 5 pm", "wait till dawn")] == [
        "You wait 9 hours.",
        "You wait 13 hours.",
    ]


def test_whatever_hangs_in_an_exit_is_fixed():
    places = {"Hall": {"exits": {"up": {"to": "Loft", "door": "gate"}}}, "Loft": {}}
    assert not Game({"locations": places, "things": {"gate": {"locked": True}}}).send("take gate").ok
