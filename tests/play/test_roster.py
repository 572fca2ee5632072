import io
import json
from pathlib import Path

import pytest

from questbus import Game
from questbus.engine.cli import main

ROSTER = str(Path(__file__).parents[1] / "fixtures/roster")


@pytest.fixture
def menu(monkeypatch, capsys):
    def menu(*lines, arguments=(ROSTER,)):
        """What the menu answers, without its options and questions."""
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        assert main(["roster", *arguments]) == 0
        said = capsys.readouterr().out.splitlines()
        assert said[:10:9] == ["1. Print all players.", "10. Quit."]
        return [line for line in said if line and not line[0].isdigit() and not line.startswith(("Choose", "Type"))]

    return menu


def test_lists(menu):
    assert menu("1")[1] == "Zul (Troll, level 10, guild Night Watch)."
    assert menu("2") == ["Night Watch.", "Salt and Cinders.", "The Late Risers."]
    assert menu("3")[0] == "Padded Cap (Helmet, ilvl 2, primary 1, stamina 3, requires level 1): Warm, at least."
    assert menu("T") == sorted(menu("3"), key=str.casefold) + sorted(menu("1"), key=str.casefold)


def test_a_gear_list(menu):
    lines = menu("4", "zul")
    assert (lines[:3], len(lines)) == (["Zul, level 10.", "Helmet: Padded Cap.", "Neck: empty."], 15)


def test_guilds_are_left_and_joined_by_the_rules_of_play(menu):
    left, refused, joined, *players = menu("5", "Zul", "5", "Zul", "6", "Zul", "salt and cinders", "1")
    assert ("Zul leaves Night Watch" in left, "Zul" in refused, "Zul joins Salt and Cinders" in joined) == (True,) * 3
    assert players[1] == "Zul (Troll, level 10, guild Salt and Cinders)."


def test_a_carried_item_is_used_before_a_copy_is_made(menu, tmp_path):
    save = tmp_path / "roster.save"
    assert menu(
        "8", "Zul", "0", "7", "Zul", "Padded Cap", "7", "1002", "1", arguments=(ROSTER, "--save", str(save))
    ) == [
        "Zul unequips Padded Cap from the helmet slot.",
        "Zul equips Padded Cap in the helmet slot.",
        "Zul equips Padded Cap in the helmet slot, replacing Padded Cap.",
    ]
    with Game(ROSTER, player="Zul", save=save) as game:
        assert [item.name for item in game.player.inventory] == ["Padded Cap"]


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (("9", "Zul", "35,000"), "Zul gains 35,000 experience and reaches level 13, with 2,045 over."),
        (("9", "Brakka", "5"), "Brakka is already at the highest level, 60, so nothing changes."),
        (("9", "Zul", "-5"), "Experience must be a positive whole number."),
        (("9", "Zul", "1.5"), '"1.5" is not a whole number.'),
        (("8", "Zul", "neck"), "Zul's neck slot is empty."),
        (("8", "Zul", "14"), '"14" is no slot from 0 to 13 that you know of.'),
        (("4", "Zol"), '"Zol" is no player that you know of. The nearest is "Zul".'),
        (("11",), '"11" is no option that you know of.'),
        (("\x00",), "That line holds characters that are not text."),
    ],
)
def test_every_action_answers(menu, lines, answer):
    assert menu(*lines) == [answer]


@pytest.mark.parametrize("word", ["10", "q", "QUIT", "Exit"])
def test_ways_to_quit(menu, word):
    assert menu(word, "1") == ["Goodbye."]


def test_an_imported_roster_is_the_same_world(tmp_path):
    pack = tmp_path / "roster.json"
    assert main(["import", ROSTER, "-o", str(pack)]) == 0
    assert json.loads(pack.read_text())["guilds"]["Night Watch"] == {"id": 101}
    assert Game(pack).state() == Game(ROSTER).state()
    assert Game(pack, player="old marrow").player.id == 1003
