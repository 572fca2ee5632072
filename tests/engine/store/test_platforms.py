"""Links, shares, browsers and flipped bits."""

import os
import sqlite3
import subprocess
import sys
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from questbus import Game, SaveError
from questbus.engine.store import database

CELL = {"pack": {"name": "Cell"}, "locations": {"Cell": {"contains": ["rope", "lamp"]}}}


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_second_game_is_refused_through_a_hard_link(save, play, tmp_path, is_resumed):
    game = play(CELL, "take rope")
    (link := tmp_path / "link.save").hardlink_to(save)
    game = play(CELL) if is_resumed else game
    with pytest.raises(SaveError, match=f"in use by another game, in process {os.getpid()}"):
        Game(CELL, save=link)
    game.send("take lamp")
    assert len(play(CELL, save=link).player.inventory) == 2
    play.stop()
    assert not list(tmp_path.rglob("*lock"))


@pytest.mark.parametrize("platform", ["emscripten", "wasi"])
def test_in_a_browser_no_lock_file_is_made_or_minded(save, play, monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setitem(sys.modules, "fcntl", None)
    monkeypatch.setitem(sys.modules, "filelock", None)
    play(CELL, "take rope")
    assert not list(save.parent.glob("*-lock"))
    with pytest.raises(SaveError, match="in use"):
        Game(CELL, save=save)
    save.with_name(save.name + "-lock").write_text(f"{os.getpid()}\n")
    assert play(CELL, "take lamp").player.inventory[0].name == "rope"


def test_a_game_with_no_save_does_not_import_the_lock():
    code = f"import sys, questbus; questbus.Game({CELL}).send('save a'); sys.exit('filelock' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\x\a b.save"), "file:////server/x/a%20b.save"),
        (PureWindowsPath(r"C:\saves\a.save"), "file:///C:/saves/a.save"),
        (PurePosixPath("/saves/why?#%.save"), "file:///saves/why%3F%23%25.save"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert database._uri(path) == uri


def test_every_connection_that_writes_syncs_in_full(play, monkeypatch):
    connect, synced = sqlite3.connect, []

    class Watched(sqlite3.Connection):
        def close(self):
            if self.total_changes:
                synced.append(self.execute("PRAGMA fullfsync").fetchone()[0])
            super().close()

    monkeypatch.setattr(sqlite3, "connect", lambda *given, **options: connect(*given, **options, factory=Watched))
    play(CELL, "take rope", "save one")
    play.stop()
    assert synced == [1, 1, 1]


def test_a_flipped_bit_in_the_table_definitions_is_a_save_error(save, play):
    play(CELL, "take rope")
    play.stop()
    whole, refused = save.read_bytes(), 0
    for at in range(100, 1024, 3):
        save.write_bytes(whole[:at] + bytes([whole[at] ^ 0x80]) + whole[at + 1 :])
        try:
            database.read(save)
        except SaveError:
            refused += 1
    assert refused > 100
