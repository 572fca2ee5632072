"""The solver's three answers."""

import runpy
from pathlib import Path

import pytest

from questbus import Game
from questbus.engine.solver.goals import Goal, UnknownGoalError
from questbus.engine.solver.solving import solve

maze = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "maze.py"))["maze"]


def vault(*, hall=(), inside=(), door=(), things=(), **sections):
    """An ending behind an iron door."""
    return {
        "locations": {
            "Hall": {"contains": list(hall), "exits": {"north": {"to": "Vault", "door": "gate"}}},
            "Vault": {"contains": list(inside), "ending": "Rich"},
        },
        "things": {"gate": {"is": "door", "material": "iron", "key": "gold key", **dict(door)}, "gold key": {}}
        | dict(things),
        **sections,
    }


def played(pack, walkthrough):
    game = Game(pack)
    assert [line for line in walkthrough if not game.send(line).ok] == []
    return game


def test_cloak_is_won_by_its_walkthrough():
    answer = solve(["cloak"], Goal())
    assert (answer.verdict, played("cloak", answer.walkthrough).outcome) == ("solved", "won")
    assert len(answer.walkthrough) <= 6


def test_a_maze_of_locked_doors_takes_few_moves():
    answer = solve([pack := maze(1)], Goal())
    assert (answer.verdict, played(pack, answer.walkthrough).outcome) == ("solved", "won")
    assert answer.effort.moves < 30_000


def test_the_same_question_gets_the_same_walkthrough():
    pack = maze(2, places=10, doors=3, junk=10)
    assert solve([pack], Goal()).walkthrough == solve([pack], Goal()).walkthrough != ()


def test_a_key_behind_its_own_door_is_proved_impossible():
    answer = solve([vault(hall=["feather"], inside=["gold key"])], Goal())
    assert (answer.verdict, answer.walkthrough, answer.effort.moves) == ("impossible", (), 0)
    assert answer.notes == ["Never reached: Vault", "Never opened: gate (gold key is in Vault)"]


def test_a_pack_with_no_ending_is_proved_impossible():
    answer = solve([{"locations": {"Cell": {}}}], Goal())
    assert (answer.verdict, answer.notes) == ("impossible", ["Nothing in the packs wins the game"])


LEVER = {"fixed": True, "rules": {"on": "pull", "after": {"untag": ["gate", "locked"]}}}
OTHER_WAYS = {
    "the key in a box": vault(
        hall=["box"], things={"box": {"is": "container", "closed": True, "contains": "gold key"}}
    ),
    "a hidden key": vault(hall=["gold key"], things={"gold key": {"hidden": True}}),
    "a pick": vault(hall=["pin"], inside=["gold key"], door={"lock": 1}, things={"pin": {"slender": True}}),
    "an axe": vault(hall=["axe"], inside=["gold key"], door={"material": "wood"}),
    "fire": vault(hall=["torch"], inside=["gold key"], door={"material": "paper"}),
    "a barrier that melts": vault(hall=["torch"], things={"gate": {"is": "barrier", "material": "ice"}}),
    "a lever": vault(hall=["lever"], inside=["gold key"], things={"lever": LEVER}),
    "a timer": vault(inside=["gold key"], rules={"every": 3, "after": {"untag": ["gate", "locked"]}}),
    "a merchant": vault(hall=["Zul"], characters={"Zul": {"is": "merchant", "contains": "gold key"}}),
    "a recipe": vault(hall=["twig"], recipes={"gold key": {"ingredients": "twig"}}, things={"twig": {}}),
    "a password": vault(
        inside=["gold key"],
        verbs={"intone": {"syntax": "{text}"}},
        rules={"on": "intone", "if": "text is 'sesame'", "after": {"untag": ["gate", "locked"]}},
    ),
}


@pytest.mark.parametrize("way", OTHER_WAYS)
def test_no_proof_is_given_where_another_system_opens_the_way(way):
    answer = solve([OTHER_WAYS[way]], Goal())
    assert (answer.verdict, played(OTHER_WAYS[way], answer.walkthrough).outcome) == ("solved", "won")


WON = {"win": "Done"}


@pytest.mark.parametrize(
    "bell",
    [
        {"rules": {"on": "touch", "before": WON}},
        {"rules": {"on": "touch", "after": {"one of": [WON]}}},
        {"rules": {"on": "touch", "after": {"repeat": 1, "then": WON}}},
        {"rules": {"on": "touch", "after": {"do": "finish"}}},
        {"asks": {"say": "Well?", "choices": {"Yes": WON}}},
    ],
    ids=str,
)
def test_a_win_at_any_depth_of_a_script_is_not_overlooked(bell):
    pack = {"locations": {"Hall": {"contains": "bell"}}, "things": {"bell": bell}}
    routines = {"routines": {"finish": {"do": WON}}} if "finish" in str(bell) else {}
    assert solve([pack | routines], Goal()).verdict == "solved"


def test_what_is_neither_found_nor_proved_is_not_called_impossible():
    exits = {"north": {"to": "Vault", "if": "actor.level > 70"}}
    places = {"Hall": {"in": "Castle", "exits": exits}, "Vault": {"ending": "Rich"}, "Castle": {}}
    answer = solve([{"locations": places}], Goal(), budget=0.3)
    assert (answer.verdict, answer.notes) == ("not found", ["The search never entered: Vault"])


FORK = {
    "locations": {
        "Fork": {"contains": "crown", "exits": {"east": "Throne", "west": "Pit"}},
        "Throne": {"ending": "You reign"},
        "Pit": {"rules": {"on": "arrived", "after": {"lose": "The worms have you"}}},
    },
    "things": {"crown": {}},
    "quests": {"Regalia": {"starts": True, "stages": [{"task": "Get the crown", "when": "actor has crown"}]}},
}


@pytest.mark.parametrize(
    ("goal", "walkthrough"),
    [
        (Goal(), ["go east"]),
        (Goal(ending="pit"), ["go west"]),
        (Goal(ending="the worms"), ["go west"]),
        (Goal(quest="regalia"), ["take crown"]),
        (Goal(condition="actor has crown"), ["take crown"]),
        (Goal(ending="Throne", condition="actor has crown"), ["take crown", "go east"]),
        (Goal(condition="actor is in Fork"), []),
    ],
    ids=str,
)
def test_it_aims_where_it_is_told(goal, walkthrough):
    answer = solve([FORK], goal)
    assert (answer.verdict, list(answer.walkthrough)) == ("solved", walkthrough)


@pytest.mark.parametrize("quest", ["Rats", "Good Iron"])
@pytest.mark.slow
def test_a_side_quest_is_found_among_all_else_in_a_large_game(quest):
    answer = solve(["emberwick"], Goal(quest=quest))
    assert (answer.verdict, answer.effort.moves < 5000) == ("solved", True)


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        (Goal(quest="Regala"), 'nearest is "Regalia"'),
        (Goal(condition="actor has crwn"), "crwn"),
        (Goal(ending="zebra"), "zebra"),
    ],
)
def test_a_goal_that_names_nothing_is_an_error(goal, words):
    with pytest.raises(UnknownGoalError, match=words):
        solve([FORK], goal)
