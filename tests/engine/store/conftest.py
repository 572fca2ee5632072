import json
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from questbus import Game

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test may write to the user's own saves."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


@pytest.fixture
def save(tmp_path):
    (tmp_path / "saves").mkdir()
    return tmp_path / "saves/game.save"


@pytest.fixture
def yard():
    return json.loads((FIXTURES / "yard.json").read_text())


@pytest.fixture
def play(save):
    """Closes the last game, opens the save with these packs, and plays lines that must all succeed."""
    with ExitStack() as games:

        def play(pack, *lines, **options):
            games.close()
            game = games.enter_context(Game(pack, **{"save": save, **options}))
            for line in lines:
                turn = game.send(line)
                assert turn.ok, (line, turn.text)
            return game

        play.stop = games.close
        yield play


@pytest.fixture
def sql(save, play):
    """Closes the last game, and runs a statement on its save as another program would."""

    def sql(statement, *values):
        play.stop()
        with closing(sqlite3.connect(save, isolation_level=None)) as connection:
            return connection.execute(statement, values).fetchall()

    return sql
