"""Help and History."""

import pytest

from questbus import Game
from questbus.engine.discovery.catalogue import discover


@pytest.fixture
def game():
    return Game({"locations": {"Cell": {"contains": ["rope"]}}, "verbs": {"pray": {"help": "Ask for favour"}}})


def test_bare_help_is_ok_and_each_command_is_under_one_of_its_choices(game):
    before, turn = game.state(), game.send("help")
    assert turn.ok
    pages = "\n".join(game.send("help") and game.send(label).text for label in turn.choices)
    keywords = {line.split()[0].rstrip(":") for line in pages.splitlines()}
    assert keywords >= {
        "Pray",
        *(one.keyword for one in discover().commands if not (one.for_authors or one.only_for == "shared")),
    }
    assert game.state() == before


def test_every_command_has_a_page_whose_lines_end_in_periods(game):
    for command in (one() for one in discover().commands if not (one.for_authors or one.only_for == "shared")):
        text = game.send(f"help {command.keyword}").text
        assert f"{command.keyword}: {command.summary}" in text
        assert all(f'"{example}"' in text for example in command.examples)
        assert all(line.endswith(".") for line in text.splitlines()), text


@pytest.mark.parametrize("topic", ["TAKE", "grab", "with take", "pick up"])
def test_a_command_is_found_by_any_of_its_words(game, topic):
    lines = game.send(f"help {topic}").text.splitlines()
    assert lines[0] == "Take: Pick something up."
    assert lines[1].startswith("Aliases: get, grab")
    assert lines[2].startswith("Forms: Take ITEM; ")


def test_a_command_named_like_a_category_still_runs_after_help(game):
    game.send("help")
    assert "Helmet: " in game.send("gear").text


def test_a_slip_gets_a_suggestion(game):
    assert game.send("help invntory").choices == ["help inventory"]


def test_what_help_completes_it_explains(game):
    lines = game.complete("help ")
    assert {"help Game commands", "help Pray"} <= set(lines)
    assert [line for line in lines if line != "help with" and not game.send(line).ok] == []


def test_history_lists_what_was_understood(game):
    assert game.send("history").text == "You have given no commands yet."
    for line in ("take rope", "xyzzy plugh", "drop it"):
        game.send(line)
    assert game.send("history 2").text.splitlines()[1:] == ["- take rope.", "- drop it."]
    assert game.send("history 0").refusal == "count_is_positive"
