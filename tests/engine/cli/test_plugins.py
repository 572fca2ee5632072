"""The package in docs/plugins.md, found by its entry point in a new process."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from questbus import Item
from questbus.commands.items.take import TakeCommand
from questbus.engine.bus import check
from questbus.engine.discovery.catalogue import Catalogue, discover
from questbus.engine.discovery.pack_commands import build_grammar
from questbus.engine.game.session import Session
from questbus.engine.parsing import Command
from questbus.events.items.take import TakeEvent

PAGE = Path(__file__).parents[3] / "docs" / "plugins.md"


def test_the_documented_plug_in_plays(tmp_path):
    blocks = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", PAGE.read_text("utf-8")))
    project = tomllib.loads(blocks["toml"])["project"]
    [(group, points)] = project["entry-points"].items()
    [(name, package)] = points.items()
    # What an installer would write.
    files = {
        f"{package}/__init__.py": blocks["python"],
        f"{package}-1.0.dist-info/METADATA": f"Name: {project['name']}\nVersion: 1.0\n",
        f"{package}-1.0.dist-info/entry_points.txt": f"[{group}]\n{name} = {package}\n",
        "game/study.json": blocks["jsonc"],
        "game/study.transcript": blocks["text"],
    }
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    command = [sys.executable, "-m", "questbus", "test", str(tmp_path / "game")]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("1 passed.\n", "")


def test_a_string_is_one_alias_or_tag():
    class ShineCommand(Command):
        aliases = "buff"

    assert (ShineCommand.aliases, Item(name="lamp", tags="dull").tags) == (("buff",), {"dull"})


def test_a_check_without_brackets_is_an_error():
    with pytest.raises(TypeError, match="brackets"):
        check(lambda self, event: True)


@pytest.mark.parametrize(
    ("declared", "words"),
    [({"keyword": "Nab"}, "needs an `event`"), ({"keyword": "Nab", "aliases": "take", "event": TakeEvent}, "take")],
)
def test_a_command_that_cannot_work_stops_start_up(declared, words):
    module = SimpleNamespace(take=TakeCommand, nab=type("NabCommand", (Command,), declared))
    with pytest.raises((TypeError, ValueError), match=words):
        Catalogue([module])


def test_a_stock_verb_gives_up_a_word_to_a_command():
    polish = type("PolishCommand", (TakeCommand,), {"keyword": "Polish", "aliases": ()})
    grammar = build_grammar(Session([{"locations": {"Cell": {}}}]).loaded, [*discover().commands, polish])
    assert {form.command.keyword for form in grammar.by_word["polish"]} == {"Polish"}
