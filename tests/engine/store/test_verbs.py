"""Save, Load, Saves, New, Undo and Redo, and the command line."""

import io
import json

import pytest

from questbus import Game
from questbus.engine.cli import main
from questbus.engine.game.session import Session
from questbus.engine.store.paths import default_save


@pytest.mark.parametrize("has_file", [True, False])
def test_nothing_is_overwritten_without_asking(play, yard, save, has_file):
    game = play(yard, "take rope", "save First", save=save if has_file else None)
    first = game.state()
    game.send("take sack")
    later = game.state()
    for line in ("save first", "load first", "new"):
        turn = game.send(line)
        assert not turn.ok and f'"{line} anyway"' in turn.text and game.state() == later
    assert game.send("load first anyway").ok and game.state() == first
    assert game.send("redo").refusal and game.send("take sack").ok and game.send("save first anyway").ok
    assert game.send("new").ok and game.state() == Game(yard).state()
    assert game.send("load").choices == ["first"]
    assert game.send("1").ok and game.state() == later
    assert "first: Brakka in Yard, after 2 minutes." in game.send("saves").text


@pytest.mark.parametrize("line", ["load one anyway", "new anyway", "take cap. new anyway. take bun. undo"])
def test_the_games_own_file_follows_load_and_new(play, yard, line):
    game = play(yard, "take rope", "save one", "north", "claim plot", "south", line, "take torch", seed=3)
    assert play(yard).state() == game.state()


def test_a_resumed_game_keeps_its_seed_and_player_and_asks_before_it_is_replaced(play, yard):
    before = play(yard, "take rope", seed=3, player="Mokka").state()
    game = play(yard)
    assert game.state() == before and game.player.name == "Mokka" and not game.send("new").ok


def test_a_name_cannot_leave_the_folder_or_be_the_games_own(play, yard, tmp_path):
    game = play(yard, "z")
    before = sorted(tmp_path.rglob("*"))
    for name in ("../out", tmp_path / "out", "a/b", "a\\b", "..", "c:x", "~", "nul", "x" * 300, "-", "game", "GAME"):
        assert not game.send(f"save {name} anyway").ok and not game.send(f"load {name} anyway").ok, name
    assert sorted(tmp_path.rglob("*")) == before


def test_files_of_others_in_the_folder_are_not_listed_loaded_or_replaced(play, yard, save):
    play("cloak", save=save.with_name("cloak.save"))
    save.with_name("notes.save").write_text("Buy milk.")
    game = play(yard, "take rope")
    for name, cause in (("cloak", "another game"), ("notes", "not a questbus save")):
        before = save.with_stem(name).read_bytes()
        for verb in ("save", "load"):
            turn = game.send(f"{verb} {name} anyway")
            assert not turn.ok and cause in turn.text
        assert save.with_stem(name).read_bytes() == before and f"- {name}" not in game.send("saves").text
    assert "rope" in game.send("i").text


def test_a_damaged_named_save_is_not_loaded_but_can_be_replaced(play, yard, save):
    game = play(yard, "save one", "take rope")
    path = save.with_stem("one")
    path.write_bytes(path.read_bytes()[:2000])
    assert "damaged" in game.send("load one anyway").text
    assert game.send("save one anyway").ok and game.send("load one").ok


def test_a_save_that_another_game_is_playing_is_not_replaced(play, yard, save):
    with Game(yard, save=save.with_stem("theirs")):
        assert "in use" in play(yard).send("save theirs anyway").text


def test_undo_and_redo_are_a_hundred_deep_across_resumes(play, yard):
    game, states = play(yard), []
    for turn in range(130):
        states.append(game.player.world.now)
        game.send(("take rope", "drop rope")[turn % 2])
    last = game.state()
    game = play(yard, *["undo"] * 60)
    game = play(yard, *["undo"] * 40)
    assert game.player.world.now == states[30] and not game.send("undo").ok
    assert play(yard, *["redo"] * 100).state() == last


def test_the_last_hundred_lines_are_kept(play, yard, sql):
    play(yard, "take rope", *["i"] * 120, "drop rope")
    assert "drop rope" in play(yard).send("history").text
    assert sql("SELECT count(*) FROM lines") == [(100,)]


def test_undo_names_the_last_turn_that_changed_anything(play, yard):
    game = play(yard, "take rope", "l", "i", "help", "save one")
    game.send("take hut")
    game.send("xyzzy plugh")
    assert game.send("undo").text == "Undone: take rope."
    assert game.send("l").ok and game.send("redo").text == "Redone: take rope."
    assert game.send("undo").ok and game.send("take cap").ok and not game.send("redo").ok


def test_whose_turn_it_is_among_rings_is_undone_and_saved(play):
    rings = {f"{colour} ring": {"slot": "ring"} for colour in ("red", "blue", "grey", "gold")}
    pack = {"locations": {"Cell": {"contains": list(rings)}}, "things": rings}
    play(pack, "equip red ring", "equip blue ring", "equip grey ring", "equip gold ring", "undo")
    gear = play(pack, "equip red ring").player.gear
    assert (gear[10].name, gear[11].name) == ("grey ring", "red ring")


def test_chance_and_timers_are_undone_and_saved(play):
    rules = [{"every": 2, "if": "chance 50", "after": {"say": "Drip"}}]
    pack = {"locations": {"Cave": {"rules": rules}}}
    game = play(pack)
    heard = [game.send("z").text for _ in range(20)]
    assert len(set(heard[1::2])) == 2
    game = play(pack, *["undo"] * 15)
    assert [game.send("z").text for _ in range(15)] == heard[5:]


def test_an_ending_is_saved_and_can_be_undone(play):
    pack = {"locations": {"Cell": {"exits": {"out": "Field"}}, "Field": {"ending": "Free"}}}
    play(pack, "out")
    game = play(pack)
    assert game.outcome == "won" and "has ended" in game.opening.text
    assert game.send("undo").ok and game.outcome is None


@pytest.fixture
def run(yard, tmp_path, monkeypatch, capsys):
    (pack := tmp_path / "yard.json").write_text(json.dumps(yard))

    def run(command, typed, *options, at_terminal=False):
        stdin = io.TextIOWrapper(io.BytesIO(typed.encode()))
        stdin.isatty = lambda: at_terminal
        monkeypatch.setattr("sys.stdin", stdin)
        return main([command, str(pack), *map(str, options)]), *capsys.readouterr()

    return run


def test_only_play_at_a_terminal_saves_and_resumes_unasked(run, yard, tmp_path):
    run("play", "take rope\n")
    run("play", "take rope\n", "--no-save", at_terminal=True)
    assert not list(tmp_path.rglob("*.save"))
    run("play", "take rope\n", at_terminal=True)
    assert list(tmp_path.rglob("*.save")) == [default_save(Session([yard]).loaded)]
    assert "Undone: take rope." in run("play", "undo\n", at_terminal=True)[1]


def test_the_roster_keeps_its_changes_and_shares_them_with_play(run, save):
    assert run("roster", "9\nBrakka\n5000\n5\nBrakka\nq\n", "--save", save)[0] == 0
    assert "Brakka (Orc, level 6)." in run("roster", "1\nq\n", "--save", save)[1]
    assert "Undone: leave" in run("play", "undo\n", "--save", save)[1]


def test_the_roster_tells_what_is_amiss_with_its_save(run, save, sql):
    run("roster", "q\n", "--save", save)
    sql("UPDATE plots SET owner_guild_id = -1")
    status, out, _ = run("roster", "q\n", "--save", save)
    assert status == 0 and "Lot is damaged" in out and "Exits" not in out


@pytest.mark.parametrize("command", ["play", "roster"])
def test_a_fault_in_a_save_is_one_line_and_status_1(run, save, command):
    save.write_text("Buy milk.")
    assert run(command, "q\n", "--save", save) == (1, "", f"{save}:1:1: This is not a questbus save.\n")
    status, out, err = run(command, "", "--save", save / "inside.save")
    assert status == 1 and "saved to" in out and "inside.save:1:1: " in err
