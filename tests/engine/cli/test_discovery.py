"""What a plug-in's author is told at start-up, and what pytest does in a project that is not ours."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from questbus.commands.items.take import TakeCommand
from questbus.engine.discovery import catalogue
from questbus.engine.parsing import Command
from questbus.events.items.take import TakeEvent


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(files):
        point = {"kit-1.dist-info/METADATA": "Name: kit\nVersion: 1\n"}
        point["kit-1.dist-info/entry_points.txt"] = "[questbus.plugins]\ntoolkit = kit\n"
        write(tmp_path, {"kit/__init__.py": ""} | point | files)
        monkeypatch.syspath_prepend(tmp_path)
        return catalogue.discover.__wrapped__()

    yield install
    for name in [name for name in sys.modules if name.partition(".")[0] == "kit"]:
        del sys.modules[name]


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(exist_ok=True, parents=True)
        (folder / path).write_text(text)


def declaring(key):
    return f"from questbus.engine.world import Field\nMINE = Field({key!r}, 0)"


def test_a_main_is_not_run_and_a_bare_folder_is_found(install):
    found = install({"kit/__main__.py": "1 / 0", "kit/tests/a.py": "1 / 0", "kit/more/deep/keys.py": declaring("zing")})
    assert found.vocabulary().knows("zing")


def test_an_import_error_names_its_plug_in_and_line(install):
    with pytest.raises(ImportError, match=r'plug-in "toolkit" \(kit\).*no_such_thing.*verbs.py:2'):
        install({"kit/verbs.py": "\nimport no_such_thing"})


def test_a_clash_of_keys_names_both_declarations(install):
    with pytest.raises(TypeError, match=r"'weight'.*matter.properties.WEIGHT and as the Field in kit.keys.MINE"):
        install({"kit/keys.py": declaring("weight")})


@pytest.mark.parametrize(("slot", "words"), [("thing", 'gives "thing", but TakeEvent'), (None, 'no slot for "item"')])
def test_slots_must_fit_the_event(slot, words):
    slots = {slot: TakeCommand.slots["item"]} if slot else {}
    nab = type("NabCommand", (Command,), {"keyword": "Nab", "event": TakeEvent, "slots": slots, "syntax": "{thing}"})
    with pytest.raises(TypeError, match=words):
        catalogue.Catalogue([SimpleNamespace(nab=nab)])


def test_pytest_imports_no_engine_and_collects_only_transcripts_beside_a_pack(tmp_path):
    files = {"talk.transcript": "Hello", "package.json": '{"name": "x"}', "tests/a.transcript": "> l"}
    write(tmp_path, files | {"game/game.json": '{"locations": {,}', "game/tests/win.transcript": "> l"})
    code = (
        "import pytest, sys; pytest.main(['--co', '-q', '-p', 'questbus.engine.testing.plugin']);"
        "print(len([name for name in sys.modules if name.startswith('questbus')]))"
    )
    setting = "import os; os.environ['PYTEST_DISABLE_PLUGIN_AUTOLOAD'] = '1';"
    done = subprocess.run([sys.executable, "-c", setting + code], cwd=tmp_path, capture_output=True, text=True)
    assert [line for line in done.stdout.split() if "::" in line] == ["game/tests/win.transcript::win"]
    assert done.stdout.split()[-1] == "4"
