"""People answer from what they know, and offers are short, in format 2."""

import pytest

from questbus import Game

PACK = {
    "pack": {"format": 2, "player": "Pell"},
    "locations": {
        "Green": {
            "description": "Geese graze here. A track runs north",
            "contains": ["Oona", "Hale", "ring", "wolf", "horse"],
            "exits": {"north": "Lane"},
        },
        "Lane": {"exits": {"east": "Old Mill", "down": {"to": "Crypt", "door": "slab"}}},
        "Old Mill": {"contains": ["Zul", "ruby"]},
        "Crypt": {},
    },
    "things": {"ring": {"owner": "Oona"}, "rope": {"value": 3}, "slab": {"hidden": True}},
    "characters": {
        "Pell": {"gold": 9, "level": 40, "contains": "sword"},
        "Oona": {
            "is": "citizen",
            "topics": {
                "Hale": "He is the picture of health",
                "the ring": "It is safe with me",
                "supper": "Hale cooks it",
                "the key": {"say": "Take it", "once": True, "do": {"tag": "told"}},
                "the lock": {"say": "It sticks", "if": "self is told"},
            },
        },
        "Hale": {"is": "character", "npc": True},
        "Zul": {"is": "merchant", "contains": "rope"},
        "wolf": {"is": "creature"},
        "horse": {"is": "creature", "meek": True},
    },
}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("Oona, where is the mill?", "go north, then east"),
        ("ask Oona where Zul is", "Look for Zul at the old mill"),
        ("ask Oona the way to the crypt", "could not tell you where"),
        ("ask Oona where the ruby is", "could not tell you where"),
        ("ask Hale who he is", "I am Hale"),
        ("ask Hale about the ring", "belongs to Oona"),
        ("talk to Oona | where can I buy rope?", "Try Zul"),
        ("talk to Hale | what did you see?", "seen nothing"),
        ("talk to Hale | thank you for that", "Hale says"),
        ("Hale, pay up or else", "thinks less of you"),
        ("north | east | how much is the rope?", "for 3 gold"),
        ("north | east | I'll give you 1 gold for the rope", "My price for the rope is 3 gold"),
        ("north | east | ask Zul about my sword", "I would give you"),
        ("north | east | what do you sell?", "a rope: 3 gold"),
        ("ask Oona about Hale", "picture of health"),
        ("talk to Hale | where were you last night?", "my own affair"),
        ("north | east | what are you selling?", "a rope: 3 gold"),
        ("talk to Hale | see you later", "Go safely"),
        ("x geese", "Geese graze here."),
        ("follow the track", "Lane."),
    ],
)
def test_the_reply(played, lines, words):
    assert words in played(lines).text


def test_nobody_speaks_of_a_known_loss_as_before(played):
    assert played("steal ring | ask Oona about the ring").text.startswith('Oona says, "The ring has been stolen."')


def test_a_death_is_known_only_to_those_who_could_know():
    rule = {"on": "pray", "instead": {"hurt": ["Hale", 1000]}}
    game = Game(PACK, {"rules": rule})
    game.send("pray")
    assert game.send("ask Oona about Hale").text == 'Oona says, "Hale is dead."'
    assert game.send("ask Oona about supper").text.endswith('Hale is dead."')
    assert "Look for Hale" in game.send("north. east. ask Zul where Hale is").text


def test_the_offer_after_look_is_one_line_that_brief_turns_off(played):
    turn = played("look")
    assert turn.text.split("\n")[-1].startswith("You could look at Oona (1), Hale (2)")
    assert played("look | 3").text == played("x ring").text
    brief = played("brief | look")
    assert (brief.text, brief.choices) == (played("l").text, turn.choices)


def test_a_menu_is_shown_once_and_keeps_its_numbers(played):
    assert "3. supper" in played("talk to Oona").text
    assert played("talk to Oona | 3").text == 'Oona says, "Hale cooks it."'
    assert played("talk to Oona | 4").text.endswith("You could ask Oona about the lock (5).")
    assert played("talk to Oona | 4 | 5").text == 'Oona says, "It sticks."'


def test_a_bare_verb_lists_the_likeliest_first(played):
    foes = played("attack").choices
    assert foes.index("wolf") < foes.index("Oona") < foes.index("horse")
    assert played("talk").choices[0] == "Oona"


def test_format_1_keeps_its_silence():
    game = Game(
        {"locations": {"Green": {"contains": "Al", "exits": {"north": "Mill"}}, "Mill": {}}, "characters": {"Al": {}}}
    )
    assert game.send("ask Al where the mill is").text == "Al has nothing to say about that."


def test_what_was_named_is_told_of_where_it_was_left():
    hall = {"description": "Pipes run overhead", "contains": ["janitor", "wrench"]}
    game = Game({"pack": {"format": 2}, "locations": {"Hall": hall}})
    game.send("give wrench to janitor")
    assert "The janitor has the wrench now" in game.send("take wrench").text
    assert "hold on to the wrench" in game.send("ask janitor for the wrench").text
    assert game.send("look up").text == "Pipes run overhead."
    assert "answers to" in game.send("computer, status").text
