"""`questbus solve`: the walkthrough alone on standard output."""

import json

import pytest

from questbus.engine.cli import main, solve


@pytest.fixture
def run(tmp_path, capsys):
    def run_on(locations, *flags):
        (path := tmp_path / "game.json").write_text(json.dumps({"locations": locations}))
        return main(["solve", str(path), *flags]), *capsys.readouterr()

    return run_on


def test_solved(run):
    status, out, errors = run({"Cell": {"exits": {"up": "Roof"}}, "Roof": {"ending": "Free"}})
    assert (status, out) == (0, "go up\n")
    assert errors.startswith("Solved: a win in 1 command, replayed with seed 0")


def test_impossible(run):
    said = "Impossible: no play can reach a win.\nNever reached: Roof.\n"
    assert run({"Cell": {}, "Roof": {"ending": "Free"}}) == (1, "", said)


def test_not_found_after_showing_progress(run, monkeypatch):
    monkeypatch.setattr(solve, "_PATIENCE", 0)
    status, out, errors = run({"Cell": {}}, "--condition", "actor.level > 70", "--budget", "1")
    assert (status, out) == (1, "")
    assert errors.startswith("Searching: ")
    assert 'Not found: the condition "actor.level > 70" may still be possible' in errors


@pytest.mark.parametrize("flags", [("--budget", "0"), ("--budget", "nan"), ("--quest", "Nope"), ("--as", "Nobody")])
def test_wrong_usage_names_the_word(run, flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        run({"Cell": {}}, *flags)
    assert flags[1] in capsys.readouterr().err
