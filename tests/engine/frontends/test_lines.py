import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from questbus.engine.cli import main
from questbus.engine.game.session import Session
from questbus.engine.seat import Seat
from questbus.engine.store import SaveError
from questbus.engine.store.database import SaveFile
from questbus.engine.store.paths import default_save


def turns(out):
    return [json.loads(line) for line in out.splitlines()]


def test_a_pipe_gets_only_replies_and_leaves_no_files(play, home):
    status, out, err = play(b"take rope\nquit\ntake lamp\n")
    assert (status, err) == (0, "")
    assert out.splitlines()[-2:] == ["You take the rope.", "Goodbye."]
    assert not home.exists()


@pytest.mark.parametrize(
    "line",
    [b"take \xff\xfe", b"take\0rope", b"\x1b[2Jlook", b"x" * 100_000, b"x" * 8191, b"x" * 8192, b"look\rlook", b""],
    ids=lambda line: repr(line[:12]) + str(len(line)),
)
def test_a_line_that_is_no_text_gets_one_short_refusal(play, line):
    status, out, err = play(line + b"\ntake rope", "--json")
    _, refused, taken = turns(out)
    assert (status, err, refused["ok"], taken["text"]) == (0, "", False, "You take the rope.")
    assert len(refused["text"]) < 80
    assert refused["text"].isprintable()


def test_a_script_is_utf_8_as_an_editor_saves_it(play):
    assert "You take the crème <b> & 魚." in play("\ufefftake 魚\r\n".encode())[1]


def test_json_has_the_fields_of_a_turn(play):
    opening, taken, refused, asked = turns(play(b"take rope\nwest\nwait\n", "--json")[1])
    assert list(opening) == ["ok", "text", "events", "refusal", "choices"]
    assert {"type": "TakeEvent", "actor": "Brakka", "item": "rope"}.items() <= taken["events"][0].items()
    assert (refused["ok"], refused["refusal"]) == (False, "exit_exists")
    assert "1 hour" in asked["choices"]


def test_the_events_of_every_example_can_be_written_as_json(play, pack):
    commands = [one for one in Session([pack]).grammar.commands if one.keyword not in ("Quit", "Save", "Load", "New")]
    lines = [line for command in commands for line in (command.keyword, *command.examples)]
    status, out, err = play("\n".join(lines).encode(), "--json")
    assert (status, err, len(turns(out))) == (0, "", len(lines) + 1)


def test_plain_gives_a_screen_reader_whole_lines_and_no_pictures(play, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    lines = play(b"gear\nnorth\nmap\n", "--plain")[1].splitlines()
    assert any(line.startswith("Helmet: ") and "seventh dynasty of the drowned kings" in line for line in lines)
    assert lines[-2:] == ["Lane (you are here): south to Yard.", "Yard: north to Lane."]
    assert all(line[0].isalnum() and line.isprintable() for line in lines)


def test_as_picks_the_character(play):
    assert turns(play(b"take rope\n", "--json", "--as", "zul")[1])[1]["events"][0]["actor"] == "Zul"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--as", "Zull"], 'No character is called "Zull". The nearest is "Zul".'),
        (["--seed", "x"], "--seed"),
        (["--save", "a", "--no-save"], "not allowed with"),
    ],
)
def test_wrong_usage_exits_with_2(play, flags, said):
    status, out, err = play(b"look\n", *flags)
    assert (status, out) == (2, "")
    assert said in err


def test_a_faulty_pack_exits_with_1_and_its_place(play, pack):
    Path(pack).write_text('{"locations": {"Cell": {}\n"Hall": {}}}')
    status, out, err = play(b"")
    assert (status, out) == (1, "")
    assert err.startswith(f"{pack}:")


def test_a_pack_may_follow_a_flag(play, tmp_path):
    more = tmp_path / "more.json"
    more.write_text('{"locations": {"Yard": {"contains": ["spade"]}}}')
    assert "spade" in play(b"", "--plain", more)[1]


def test_a_pipe_saves_and_resumes_when_asked(play, tmp_path):
    save = tmp_path / "game.save"
    play(b"take rope\n", "--save", save)
    assert play(b"drop rope\n", "--save", save)[1].endswith("You drop the rope.\n")


def test_a_file_that_is_no_save_is_a_fault_and_is_left_alone(play, tmp_path):
    save = tmp_path / "letter.txt"
    save.write_text("Not a save at all.")
    status, _, err = play(b"take rope\n", "--save", save)
    assert (status, save.read_text()) == (1, "Not a save at all.")
    assert err.startswith(f"{save}:1:1: ")


def test_a_recording_passes_as_a_test(play, pack, capsys):
    transcript = Path(pack).with_suffix(".transcript")
    play(b"take rope\nnorth\n", "--record", transcript, "--as", "Zul", "--seed", 7)
    assert "> take rope\nYou take the rope.\n" in transcript.read_text()
    assert (main(["test", pack]), capsys.readouterr().out) == (0, "1 passed.\n")


@pytest.mark.rolls_back
def test_the_cause_of_a_rolled_back_turn_is_logged_and_the_log_named_once(play, home, monkeypatch):
    monkeypatch.setattr(Seat, "play", lambda *_: 1 / 0)
    status, out, err = play(b"look\nlook\n")
    (log,) = home.rglob("*.log")
    assert (status, out.count("taken back"), err) == (0, 2, f"The cause of the fault is written in {log}.\n")
    assert log.read_text().count("ZeroDivisionError") == 2


@pytest.mark.rolls_back
def test_a_fault_outside_a_turn_is_a_sentence_even_with_nowhere_to_log_it(play, home, monkeypatch):
    home.write_text("A file is in the way of the folder.")
    monkeypatch.setattr(Session, "send", lambda *_: 1 / 0)
    status, _, err = play(b"look\n")
    assert status == 1
    assert "ZeroDivisionError" in err
    assert "Traceback" not in err


def test_an_ascii_locale_and_a_closed_pipe_do_no_harm_and_need_no_prompt(pack):
    env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    code = "import sys; from questbus.engine.cli import main; sys.exit(main() or 'prompt_toolkit' in sys.modules)"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", code, "play", pack], env=env, **pipes) as child:
        opening = b"".join(child.stdout.readline() for _ in range(3))
        child.stdout.close()
        _, err = child.communicate(b"look\n" * 5, timeout=60)
    assert b"cr?me" in opening
    assert (child.returncode, err) == (0, b"")


def test_turns_that_could_not_be_saved_end_in_a_fault(play, tmp_path, monkeypatch):
    def fail(file, *_):
        raise SaveError(file.path, "The disk is full")

    monkeypatch.setattr(SaveFile, "write", fail)
    status, out, err = play(b"take rope\n", "--save", tmp_path / "game.save")
    assert "You take the rope." in out
    assert (status, err) == (1, f"{tmp_path / 'game.save'}:1:1: The disk is full.\n")


def test_a_damaged_automatic_save_says_how_to_play_on(play, pack, monkeypatch):
    save = default_save(Session([pack]).loaded)
    save.parent.mkdir(parents=True)
    save.write_text("Not a save at all.")
    monkeypatch.setattr("questbus.engine.cli.play.is_interactive", lambda: True)
    status, _, err = play(b"")
    assert status == 1
    assert err.endswith("add --no-save or --save FILE.\n")
