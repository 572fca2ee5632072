"""Crashes, rivals, full disks and files that are not what they should be."""

import errno
import json
import os
import pickle
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from questbus import Game, SaveError
from questbus.engine.store import database

CELL = {"pack": {"name": "Cell"}, "locations": {"Cell": {"contains": ["rope", "lamp"]}}}
# One turn changes several rows that must agree.
MILL = {
    "pack": {"name": "Mill"},
    "locations": {"Mill": {"contains": ["rope"]}},
    "verbs": {"grind": {"syntax": "", "do": [{"spawn": "flour"}]}},
    "things": {"flour": {}},
}
MILL_ROUND = ("take rope. grind", "drop rope. grind. grind", "grind", "undo")


def files(save):
    return {path.name: path.read_bytes() for path in save.parent.iterdir()}


def refusal(pack, save):
    before = files(save)
    with pytest.raises(SaveError) as caught:
        Game(pack, save=save)
    assert files(save) == before
    assert str(caught.value).startswith(f"{save}:1:1: ")
    return str(caught.value)


@contextmanager
def child(pack, save):
    """`questbus play` in a process of its own, which is killed at the end."""
    path = save.parent.parent / "pack.json"
    path.write_text(json.dumps(pack))
    command = [sys.executable, "-m", "questbus", "play", path, "--save", save, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert json.loads(process.stdout.readline())["ok"]
            yield process
        finally:
            process.kill()


@pytest.mark.slow
def test_a_kill_at_a_random_moment_loses_no_shown_turn_and_halves_none(save):
    chance, unbroken, played = random.Random(4), Game(MILL), 0
    for _ in range(2 * int(os.environ.get("QUESTBUS_ROUNDS", 1))):
        with child(MILL, save) as process:
            process.stdin.write("".join(f"{MILL_ROUND[(played + n) % 4]}\n" for n in range(200)))
            process.stdin.flush()
            process.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            process.kill()
            shown = 1 + process.stdout.read().count("\n")
        # A copy is read, so that the next child has to recover from the crash by itself.
        copy = shutil.copytree(save.parent, save.parent.with_name(f"copy{played}"))
        with Game(MILL, save=copy / save.name) as game:
            found = game.state()
        for _ in range(shown):
            assert unbroken.send(MILL_ROUND[played % 4]).ok
            played += 1
        # One more may have been committed and not yet shown.
        if found != unbroken.state():
            unbroken.send(MILL_ROUND[played % 4])
            played += 1
        assert found == unbroken.state()


def test_a_second_process_is_refused_by_name_until_the_first_has_died(save, play):
    with child(CELL, save) as process:
        assert f"in use by another game, in process {process.pid}" in refusal(CELL, save)
        process.stdin.write("take rope\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["ok"]
    assert play(CELL).player.inventory[0].name == "rope"


def test_the_lock_outlasts_a_read_of_the_file_and_holds_through_a_link(save, play, tmp_path):
    play(CELL, "take rope")
    save.read_bytes()
    (link := tmp_path / "link.save").symlink_to(save)
    assert "in use" in refusal(CELL, save)
    with pytest.raises(SaveError, match="in use"):
        Game(CELL, save=link)


def test_a_closed_game_leaves_one_file_and_takes_no_more_turns(save, play):
    game = play(CELL, "take rope")
    game.close()
    assert list(files(save)) == [save.name]
    with pytest.raises(SaveError, match="closed"):
        game.send("drop rope")


@pytest.fixture
def full_disk(monkeypatch):
    """While its `folders` has a file's folder, SQLite cannot make that file longer."""
    connect, connections = sqlite3.connect, []

    def limited(path, **options):
        connection = connect(path, **options)
        if os.path.dirname(path) in map(str, limited.folders):  # noqa: PTH120
            connection.execute("PRAGMA max_page_count=1")
        connections.append(connection)
        return connection

    def fill(folder):
        limited.folders.append(folder)
        connections[-1].execute("PRAGMA max_page_count=1")

    limited.folders, limited.fill = [], fill
    monkeypatch.setattr(sqlite3, "connect", limited)
    return limited


def grind_until_full(game):
    texts = (game.send("grind").text for _ in range(200))
    return next(text for text in texts if "saved" in text)


def test_a_full_disk_is_told_and_the_game_catches_up_when_there_is_room(save, play, full_disk):
    game = play(MILL)
    full_disk.fill(save.parent)
    assert f"could not be saved to {save}: Database or disk is full" in grind_until_full(game)
    for _ in range(40):
        turn = game.send("grind")
    assert turn.ok and "That was not saved" in turn.text
    full_disk.folders.clear()
    assert "being saved again" in game.send("take rope").text
    assert play(MILL).state() == game.state()


def test_a_full_disk_leaves_the_last_whole_turn_and_save_goes_elsewhere(save, play, full_disk, tmp_path):
    game = play(MILL)
    full_disk.fill(save.parent)
    grind_until_full(game)
    last_saved = Game(MILL)
    for _ in game.find("flour")[1:]:
        last_saved.send("grind")
    with closing(sqlite3.connect(f"file:{save}?mode=ro", uri=True)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    shutil.copy(save, tmp_path / "then.save")
    turn = game.send("save rescue")
    [rescued] = tmp_path.glob("data/saves/*/rescue.save")
    assert turn.ok and str(rescued) in turn.text
    assert play(MILL, save=rescued).state() == game.state()
    assert play(MILL, save=tmp_path / "then.save").state() == last_saved.state()


def test_a_folder_that_cannot_be_written_is_told_and_the_game_goes_on(save, play, monkeypatch, tmp_path):
    real = os.open

    def denied(path, *rest, **options):
        if str(path).startswith(str(save.parent)):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *rest, **options)

    play(CELL, "take rope")
    play.stop()
    before = files(save)
    monkeypatch.setattr(os, "open", denied)
    game = play(CELL, "take lamp", "save here")
    assert "Permission denied" in game.opening.text and len(game.player.inventory) == 2
    [rescued] = tmp_path.glob("data/saves/*/here.save")
    assert game.send("drop all").ok and game.send("load here anyway").ok
    assert play(CELL, save=rescued).state() == game.state()
    assert files(save) == before


def test_a_save_deleted_during_play_is_written_again(save, play):
    game = play(CELL, "take rope")
    shutil.rmtree(save.parent)
    game.send("take lamp")
    assert play(CELL).state() == game.state()


def test_a_save_cut_short_anywhere_is_refused_and_untouched(save, play):
    play(MILL, *["grind"] * 30)
    play.stop()
    whole = save.read_bytes()
    for length in (1, 16, 71, 100, 1024, 2048, len(whole) // 2, len(whole) - 1024, len(whole) - 1):
        save.write_bytes(whole[:length])
        assert "damaged or cut short" in refusal(MILL, save), length


def test_an_empty_file_holds_nothing_to_lose_and_becomes_a_new_game(save, play):
    save.touch()
    assert "was empty, so this is a new game" in play(CELL, "take rope").opening.text
    assert play(CELL).player.inventory


@pytest.mark.parametrize("content", [b"Dear diary,\n" * 200, b"\0" * 4096, pickle.dumps({"level": 60}), b"{}"], ids=len)
def test_a_file_that_is_no_save_is_refused_and_untouched(save, content):
    save.write_bytes(content)
    assert "not a questbus save" in refusal(CELL, save)


def test_a_folder_is_no_save(save):
    with pytest.raises(SaveError, match="not a file"):
        Game(CELL, save=save.parent)


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_another_programs_database_is_refused_and_untouched(save, sql, mode):
    sql(f"PRAGMA journal_mode={mode}")
    sql("CREATE TABLE recipes (name)")
    assert "not a questbus save" in refusal(CELL, save)


def test_another_games_save_is_refused_and_untouched(save, play):
    play(CELL, "take rope")
    play.stop()
    assert 'another game, "Cell", not of "Mill"' in refusal(MILL, save)


def test_games_with_no_name_are_told_apart_by_their_places(save, play):
    play({"locations": {"Cell": {}}})
    play.stop()
    assert "another game" in refusal({"locations": {"Mill": {}}}, save)


def test_a_newer_format_is_refused_and_untouched(save, play, sql):
    play(CELL, "take rope")
    sql(f"PRAGMA user_version={database.FORMAT + 1}")
    assert f"newer format {database.FORMAT + 1}" in refusal(CELL, save)


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE facts",
        "DELETE FROM facts",
        "DELETE FROM header",
        "DELETE FROM header WHERE key = 'packs'",
        "UPDATE facts SET value = '{'",
        "UPDATE facts SET value = NULL",
        "UPDATE facts SET value = '7' WHERE key = 'parent'",
        "UPDATE lines SET line = x'ff'",
    ],
)
def test_rows_that_make_no_sense_are_refused_and_untouched(save, play, sql, statement):
    play(CELL, "take rope")
    sql(statement)
    assert "damaged" in refusal(CELL, save)


def test_unreadable_undo_steps_cost_only_undo(play, sql):
    game = play(CELL, "take rope")
    sql("UPDATE steps SET step = '['")
    resumed = play(CELL)
    assert resumed.state() == game.state() and "cannot be undone" in resumed.opening.text
