"""The author's subcommands, through the command line."""

import json
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest

from questbus.engine.cli import main
from questbus.engine.packs.finding import BUNDLED, bundled_packs
from questbus.engine.packs.json_files import read_json

CELL = '{"locations": {"Cell": {"contains": "rope"}}}'


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_a_new_pack_checks_and_passes_its_test(run):
    assert run("new my-game")[0] == 0
    assert run("check my-game --strict") == (0, "My Game: no faults, no warnings.\n", "")
    assert run("test my-game") == (0, "1 passed.\n", "")
    assert "You have won." in Path("my-game/tests/win.transcript").read_text()


def room(**keys):
    return {"locations": {"Cell": keys}}


def rule(**keys):
    return room(rules=keys)


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        ({"locations": {"A": {"exits": {"nroth": "B"}}, "B": {}}}, 'The nearest is "north"'),
        ({"locations": {"A": {"exits": {"n": "B"}}, "B": {"exits": {"s": "C"}}, "C": {}}}, "has no way back"),
        (room() | {"things": {"rope": {}}}, 'Nothing places or makes "rope"'),
        (room(contains="rope, knife"), "is taken for one thing"),
        (rule(on="enter", after="Boo"), 'Coming to a place is "arrived"'),
        (rule(on="pick up", after="Boo"), "An event is one word"),
        (rule(on="take", after={"gold": 5}), '{"add": {"actor.gold": 1}}'),
        (room(dark="night && day"), 'Write "and"'),
        (room(dark="actor doesn't have torch"), '"has no"'),
        (room(dark="yes"), 'Write "true"'),
        (room(items="rope"), 'Try "contains"'),
        (room(exits={"up": {"to": "Cell", "locked": True}}), "The keys are to, door"),
        (room(contains="rope") | {"things": {"rope": {"price": 5}}}, 'Try "value"'),
        (room(contains="rope") | {"things": {"rope": {"in": "Cell"}}}, 'name it in the "contains"'),
    ],
)
def test_check_names_the_cause_of_a_beginners_slip(run, pack, words):
    Path("a.json").write_text(json.dumps(pack))
    status, _, errors = run("check a.json --strict")
    assert status == 1
    assert words in errors


def test_new_overwrites_nothing(run):
    Path("mine.json").write_text(CELL)
    status, _, errors = run("new .")
    assert (status, errors) == (1, "mine.json:1:1: This is already there: choose a new or empty folder.\n")
    assert [path.name for path in Path().iterdir()] == ["mine.json"]


def test_check_gives_every_fault_with_its_place(run):
    Path("a.json").write_text(
        '{"locations": {"Cell": {"exits": {"up": "Cel"}}},\n'
        '"things": {"rope": {"ilvl": 999, "fixed": true, "fixed": false}, "a": {"is": "a"}},\n'
        '"rules": {"on": "tkae", "refuse": "No"}}'
    )
    status, said, errors = run("check a.json")
    assert (status, said) == (1, "")
    assert [line.split(":")[:2] for line in errors.splitlines()] == [["a.json", line] for line in "12223"]


def test_check_warns_and_fails_only_if_strict(run):
    Path("a.json").write_text(
        '{"locations": {"Cell": {"contains": "lantren"}, "Attic": {}}, "things": {"lantern": ""}}'
    )
    status, _, errors = run("check a.json")
    assert status == 0
    assert errors.splitlines() == [
        'a.json:1:37: Warning: "lantren" is not defined, so it is a plain thing. The nearest is "lantern".',
        'a.json:1:49: Warning: No way leads from the start to "Attic".',
        'a.json:1:74: Warning: Nothing places or makes "lantern".',
    ]
    assert run("check a.json --strict")[0] == 1


def test_a_difference_is_shown_and_then_accepted(run):
    Path("a.json").write_text(CELL)
    Path("a.transcript").write_text("# First.\n> take rope\nNo.\n# Second.\n> drop rope\n# Last.\n")
    status, said, errors = run("test a.json")
    assert (status, said) == (1, "1 failed.\n")
    assert errors.startswith('a.transcript:2:1: The reply to "take rope" has changed.')
    assert "\n-No.\n+You take the rope.\n" in errors
    assert run("test a.json --update")[0] == 0
    assert Path("a.transcript").read_text() == (
        "# First.\n\n> take rope\nYou take the rope.\n\n# Second.\n> drop rope\nYou drop the rope.\n\n# Last.\n"
    )
    assert run("test a.json") == (0, "1 passed.\n", "")


def test_each_pack_of_a_folder_has_its_own_transcript(run):
    for name in ("Cell", "Hall"):
        Path(f"{name}.json").write_text(json.dumps({"locations": {name: {}}}))
        Path(f"{name}.transcript").write_text(f"> l\n{name}.\n")
    assert [run(line)[1] for line in ("test Hall.json", "test .")] == ["1 passed.\n", "2 passed.\n"]
    assert "interactions" not in bundled_packs()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_transcript_may_be_saved_by_any_editor(run, encoding):
    Path("a.json").write_text(CELL)
    Path("a.transcript").write_bytes("\r\n>take rope \r\n\r\nYou take the rope.\t".encode(encoding))
    assert run("test a.json")[0] == 0


@pytest.mark.parametrize(
    ("text", "words"), [(None, "has no .transcript"), ("", "checks nothing"), ("# seed: x\n> l", "whole number")]
)
def test_a_test_that_cannot_run_does_not_pass(run, text, words):
    Path("a.json").write_text(CELL)
    if text is not None:
        Path("a.transcript").write_text(text)
    status, _, errors = run("test a.json --update")
    assert status == 1
    assert words in errors


def test_a_map_follows_the_compass(run):
    svg = ElementTree.fromstring(run("map cloak")[1])
    at = {one.text: (float(one.get("x")), float(one.get("y"))) for one in svg.findall(".//{*}text")}
    assert at["Cloakroom"][0] < at["Foyer"][0] == at["Bar"][0]
    assert at["Foyer"][1] < at["Bar"][1]


def test_a_map_keeps_names_as_text(run):
    Path("a.json").write_text('{"locations": {"<b> & Café": {}}}', "utf-8")
    assert run("map a.json -o a.svg") == (0, "", "")
    assert "<b> & Café" in ElementTree.parse("a.svg").getroot().itertext()


def test_the_schema_agrees_with_the_loader(run):
    validator = jsonschema.Draft202012Validator(json.loads(run("schema")[1]))
    child = {"kinds": {"helm": {"slot": "helmet", "ilvl": 5}}, "things": {"cap": {"is": "helm", "+ilvl": 1}}}
    validator.validate(child)
    assert not validator.is_valid({"things": {"rope": {"wieght": 1}}})
    errors = {path.name: list(validator.iter_errors(read_json(path).data)) for path in BUNDLED.rglob("*.json")}
    assert {name: found[0].json_path for name, found in errors.items() if found} == {}
