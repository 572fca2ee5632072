"""What can have no effect is a fault, but a pack that the first release played is only warned of what does no harm."""

import json

import pytest

from questbus import Game, PackError
from questbus.engine.cli.main import main


def cell(rules, **header):
    return {"pack": header, "locations": {"Cell": {"contains": "box"}}, "rules": rules}


@pytest.mark.parametrize(
    "rules",
    [
        [{"on": "push", "after": [{"score": 1}, {"untag": ["box", "shiny"]}]}],
        [{"on": "push", "after": [{"score": 1}, {"go": "sideways"}]}],
        [{"on": "push", "after": [{"score": 1}, {"heal": ["box", 3]}]}],
        [{"on": "push", "after": {"score": 1}}, {"on": [], "after": {"score": 5}}],
        [{"on": "push", "after": {"opened": "box"}}, {"on": "opened", "after": {"score": 1}}],
    ],
)
def test_an_idle_effect_is_a_warning_in_format_1_and_a_fault_in_format_2(rules, tmp_path, capsys):
    game = Game(cell(rules))
    game.send("push box. wait 5")
    assert game.score == 1
    (tmp_path / "cell.json").write_text(json.dumps(cell(rules)))
    assert main(["check", str(tmp_path / "cell.json")]) == 0
    assert "Warning" in "".join(capsys.readouterr())
    with pytest.raises(PackError):
        Game(cell(rules, format=2))


@pytest.mark.parametrize("rule", [{"on": "push", "after": {"taken": "box"}}, {"on": "go nroth", "after": "Lost"}])
def test_what_would_mislead_is_a_fault_in_format_1_too(rule):
    with pytest.raises(PackError):
        Game(cell(rule))


@pytest.mark.parametrize("more", [{"as": "carried"}, {"except": "push"}])
def test_a_rule_that_can_never_run_is_a_fault(more):
    with pytest.raises(PackError, match="would never run"):
        Game(cell({"on": "push", "after": "Creak"} | more, format=2))


def test_a_variable_may_be_called_end():
    pack = {"variables": {"end": 3}, "locations": {"Cell": {"description": "Day {end}"}}}
    assert "Day 3." in Game(pack).opening.text
