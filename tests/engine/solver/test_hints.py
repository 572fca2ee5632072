"""Hints that the solver works out."""

import re

import pytest

from questbus import Game
from questbus.engine.bus import Event

CHAPEL = {
    "pack": {"format": 2},
    "locations": {
        "Porch": {"contains": ["feather", "bronze key"], "exits": {"north": {"to": "Chapel", "door": "gate"}}},
        "Chapel": {"contains": "idol"},
    },
    "things": {
        "gate": {"is": "door", "material": "iron", "key": "bronze key"},
        "idol": {"rules": {"on": "take", "after": {"win": "Rich"}}},
    },
}
AGAIN = '\nType "hint" again for the answer.'
ERRAND = {"starts": True, "stages": {"task": "Get something light", "when": "actor has feather"}}


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """A hint that runs out of time is a poorer one. The limit on lines tried still holds."""
    monkeypatch.setattr("questbus.engine.planning.advising.process_time", lambda: 0)


def hints(game, count, player=None):
    return [game.send("hint", player).text for _ in range(count)]


def test_a_nudge_comes_before_the_answer():
    assert hints(Game(CHAPEL), 2) == [f"Think about the bronze key.{AGAIN}", 'Try "take bronze key".']


@pytest.mark.parametrize("pack", [CHAPEL, "cloak"])
def test_to_follow_the_answers_wins(pack):
    game = Game(pack)
    for _ in range(12):
        if game.outcome is None and (answer := re.search('Try "(.*)"', game.send("hint").text)):
            assert game.send(answer[1]).ok
    assert game.outcome == "won"


def test_a_nudge_names_nothing_that_has_not_been_come_to():
    game = Game(CHAPEL)
    game.send("take key. unlock gate")
    assert hints(game, 1) == [f"You have not yet been north from Porch.{AGAIN}"]


def test_a_hint_leaves_the_game_its_undo_and_its_signals_untouched():
    game, heard = Game(CHAPEL), []
    before = game.state()
    game.send("take feather")
    after, receiver = game.state(), lambda event: heard.append(type(event).__name__)
    game.signal(Event).connect(receiver)
    assert "bronze key" in hints(game, 1)[0]
    assert (game.state(), heard) == (after, ["HintEvent", "HintedEvent"])
    game.send("undo")
    assert game.state() == before


def test_a_hint_in_the_middle_of_a_line_loses_none_of_it():
    game = Game(CHAPEL)
    assert game.send("take feather. hint. take key").ok
    assert [one.name for one in game.player.contents] == ["feather", "bronze key"]


def test_a_stage_with_no_hint_gets_one_and_a_written_hint_stands_alone():
    assert (
        hints(Game(CHAPEL | {"quests": {"Errand": ERRAND}}), 2)[1]
        == 'Errand: Get something light.\nTry "take feather".'
    )
    written = ERRAND | {"stages": ERRAND["stages"] | {"hint": "Birds shed them"}}
    assert hints(Game(CHAPEL | {"quests": {"Errand": written}}), 2) == ["Errand: Birds shed them."] * 2


def test_format_1_is_worked_out_only_when_asked_twice_and_a_pack_can_say_never():
    vague = "You have not yet been north from Porch."
    assert hints(Game(CHAPEL | {"pack": {}}), 2) == [vague, f"Think about the bronze key.{AGAIN}"]
    assert hints(Game(CHAPEL | {"settings": {"worked_hints": "never"}}), 2) == [vague] * 2


def test_where_nothing_wins_it_points_to_what_is_unexplored():
    game = Game({"pack": {"format": 2}, "locations": {"Hall": {"exits": {"up": "Loft"}}, "Loft": {}}})
    assert hints(game, 1) == ["You have not yet been up from Hall."]


def test_in_a_shared_world_nobody_else_hears_what_was_tried():
    game = Game(CHAPEL, shared=True)
    game.join("Ann")
    game.join("Bob")
    game.heard("Bob")
    before = game.state()
    assert hints(game, 2, "Ann")[1] == 'Try "take bronze key".'
    assert (game.heard("Bob"), game.state()) == ("", before)
    game.send("take feather", "Ann")
    assert "Ann takes the feather" in game.heard("Bob")
