"""Working backward. Effort is counted in moves, which a forward search would need far more of."""

import runpy
from pathlib import Path

import pytest

from questbus import Game
from questbus.engine.game.session import Session
from questbus.engine.planning.branches import branches
from questbus.engine.planning.clauses import Compiler
from questbus.engine.solver.goals import Goal
from questbus.engine.solver.solving import solve

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
GAMES = runpy.run_path(str(BENCHMARKS / "games.py"))["GAMES"]
WORLDS = runpy.run_path(str(BENCHMARKS / "worlds.py"))
QUICK = "bells in order, dials, grue, gossip, brew, guild, interview, beacons, boat, ritual, cottage, dungeon on demand"


@pytest.mark.parametrize("name", QUICK.split(", "))
def test_each_sort_of_puzzle_is_planned_for(name):
    answer = solve([GAMES[name]], Goal(), budget=10)
    assert (answer.verdict, answer.effort.moves < 300) == ("solved", True)


@pytest.mark.parametrize("shape", ["delivery", "coin"])
def test_a_plain_aim_in_a_wide_world_takes_little_more_than_the_walk(shape):
    answer = solve([WORLDS[shape](0)], Goal())
    assert (answer.verdict, answer.effort.moves < 6 * len(answer.walkthrough)) == ("solved", True)


@pytest.mark.slow
def test_emberwick_is_won():
    answer, game = solve(["emberwick"], Goal()), Game()
    assert all(game.send(line).ok for line in answer.walkthrough)
    assert (game.outcome, answer.effort.moves < 2000) == ("won", True)


@pytest.mark.slow
def test_both_acts_of_emberwick_are_planned_without_going_back_to_the_start():
    answer = solve(["emberwick"], Goal(quest="Arrears"))
    assert (answer.verdict, answer.effort.moves < 5000) == ("solved", True)


def test_all_that_is_asked_for_is_fetched_in_one_trip():
    pack = {
        "locations": {"Porch": {"contains": "urn", "exits": {"west": "Lawn"}}, "Lawn": {"contains": {"daisy": 3}}},
        "things": {"urn": {"is": ["container", "fixture"]}},
    }
    assert solve([pack], Goal(condition="urn has 3 daisies")).walkthrough.count("go west") == 1


def test_a_way_that_can_be_retraced_is_taken_before_a_drop():
    pack = {
        "locations": {
            "Ledge": {"exits": {"down": {"to": "Pit", "back": False}, "east": "Stair"}},
            "Stair": {"exits": {"north": "Pit"}},
            "Pit": {"contains": "coin"},
        }
    }
    assert "go down" not in solve([pack], Goal(condition="actor has coin")).walkthrough


def test_what_follows_a_question_waits_for_its_answer():
    talk = [{"question": {"say": "Well?", "choices": {one: "Noted", "pass": "Hm"}}} for one in ("red", "tall", "wet")]
    pack = {
        "locations": {"Office": {"contains": "gong"}},
        "things": {"gong": {"rules": {"on": "push", "after": [*talk, {"win": "Hired"}]}}},
    }
    answer = solve([pack], Goal(), budget=10)
    assert (answer.verdict, answer.effort.moves < 50) == ("solved", True)


def test_a_fall_on_the_way_is_waited_out():
    pack = {
        "pack": {"format": 2},
        "locations": {
            "Gate": {"exits": {"north": "Copse"}},
            "Copse": {"contains": "hidden tripwire", "exits": {"north": "Glade"}},
            "Glade": {"ending": "Through"},
        },
    }
    answer = solve([pack], Goal(), budget=10)
    assert (answer.verdict, answer.effort.moves < 100) == ("solved", True)


def test_honest_means_come_before_theft():
    assert "buy silk hat" in solve([GAMES["market"]], Goal()).walkthrough


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("actor has salt and pepper", "actor has salt and pepper"),
        ("night and (dark or not actor has cup)", "and[night, and[or[dark, not[actor has cup]]]]"),
        ("night and number of things where it is cup and night > 0", None),
    ],
)
def test_a_condition_is_cut_only_between_its_sentences(text, parts):
    session = Session([{"locations": {"Hall": {"contains": ["salt and pepper", "cup"]}}}])
    clause = Compiler(session.loaded).clause(text, {})
    assert repr(clause) == parts if parts else len(clause.parts) == 2


def test_effects_are_cut_at_each_guard_and_answer():
    question = {"choices": {"yes|aye": {"score": "1"}, "no": "A pity"}}
    source = [{"tag": "rung"}, {"if": "night", "question": question, "else": {"lose": "true"}}]
    found = branches(Session([{"locations": {"Hall": {}}}]).world, source)
    assert [(one.guards, one.replies, one.steps) for one in found] == [
        ((("night", False),), (), ({"lose": True},)),
        ((("night", True),), ("yes",), ({"score": "1"},)),
        ((), (), ({"tag": "rung"},)),
    ]
