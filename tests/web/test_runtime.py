"""Fetching the runtime, from a server of the test's own, and what `publish` refuses."""

import json
import subprocess
from hashlib import sha256

import pytest

from questbus.engine.cli import main
from questbus.engine.frontends.web.inpage import PACK_LIST
from questbus.engine.game.session import Session
from questbus.engine.publishing import runtime as fetching
from questbus.engine.publishing.contents import game_files

FILES = {"pyodide.mjs": b"loader", "pyodide.asm.wasm": b"core", "theirs.whl": b"wheel"}


@pytest.fixture
def mirror(tmp_path, monkeypatch, host):
    """A machine where npm and pip both fail."""

    def refuse(command):
        raise subprocess.CalledProcessError(1, command, stderr=b"ERROR: no such package")

    (folder := tmp_path / "mirror").mkdir()
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    pins = {name: sha256(data).hexdigest() for name, data in FILES.items()}
    monkeypatch.setattr(fetching, "WHEELS", {"own.whl": "0", "theirs.whl": pins.pop("theirs.whl")})
    monkeypatch.setattr(fetching, "CORE", pins)
    monkeypatch.setattr(fetching, "run", refuse)
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv(fetching.MIRROR, host(folder))
    return folder


def test_it_is_fetched_once_and_a_spoilt_copy_again(mirror, tmp_path):
    said = []
    assert fetching.runtime(None, said.append).wheel == b"wheel"
    said.clear()
    fetching.runtime(None, said.append)
    assert said == []
    (tmp_path / "cache/pyodide.asm.wasm").write_bytes(b"spoilt")
    (mirror / "pyodide.mjs").unlink()
    assert fetching.runtime(None, said.append).core == {"pyodide.mjs": b"loader", "pyodide.asm.wasm": b"core"}


def test_a_file_that_is_not_the_pinned_one_is_never_kept(mirror, tmp_path):
    (mirror / "pyodide.asm.wasm").write_bytes(b"tampered")
    (mirror / "theirs.whl").unlink()
    with pytest.raises(fetching.PublishError, match=r"(?s)no such package.*404.*wasm does not match.*--runtime"):
        fetching.runtime(None, print)
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["pyodide.mjs"]


def test_a_copy_is_checked_and_nothing_is_fetched(mirror):
    assert fetching.runtime(mirror, pytest.fail).wheel == b"wheel"
    (mirror / "pyodide.mjs").write_bytes(b"older")
    with pytest.raises(fetching.PublishError, match=r"pyodide\.mjs is not the pinned one"):
        fetching.runtime(mirror, pytest.fail)


def test_nothing_is_written_for_a_pack_with_faults_or_over_anothers_page(mirror, tmp_path, capsys):
    (tmp_path / "bad.json").write_text('{"locations": {"Cell": {"exits": {"north": "Nowhere"}}}}')
    assert main(["publish", str(tmp_path / "bad.json"), "-o", str(tmp_path / "site")]) == 1
    assert "bad.json:1:" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
    (tmp_path / "index.html").write_text("My home page")
    for target, cause in ((tmp_path, "left as it is"), (tmp_path / "bad.json", "does not end in .html")):
        assert main(["publish", "cloak", "-o", str(target)]) == 1
        assert cause in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "My home page"


def test_only_the_files_that_were_loaded_are_carried(tmp_path):
    (tmp_path / "game/tests").mkdir(parents=True)
    (tmp_path / "game/game.json").write_text('{"pack": {"needs": "tools"}, "locations": {"Cell": {}}}')
    (tmp_path / "tools.json").write_text('{"things": {"rope": {}}}')
    for private in ("game/tests/win.transcript", "game/notes.txt", "other.json"):
        (tmp_path / private).write_text("{}")
    files = game_files(Session([tmp_path / "game"]).loaded.packs)
    assert json.loads(files.pop(f"/game/{PACK_LIST}")) == ["/game/tools.json", "/game/game"]
    assert sorted(files) == ["/game/game/game.json", "/game/tools.json"]
