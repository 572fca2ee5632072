"""One verb has one stem in every layer.

A flavour of another verb (Slash of Attack) has no stem of its own: its event is a subclass of that verb's event, so the
same listener carries it out, and it stands in that verb's files. The classes of author's mode begin with
"Author", and its words belong to it only in that mode.
"""

import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from questbus.engine.bus import Action
from questbus.engine.discovery.catalogue import discover

COMMANDS = discover().commands


def stem_of(kind):
    return kind.__module__.split(".", 2)[2]


def is_a_flavour(command, host):
    bases = getattr(command, "event", object).__mro__[1:]
    return any((base.__name__, stem_of(base)) == (f"{host}Event", stem_of(command)) for base in bases if is_ours(base))


def is_ours(kind):
    return kind.__module__.startswith("questbus.events.")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.keyword)
def test_a_verb_has_one_stem(command):
    verb, stem = command.keyword, stem_of(command)
    host = stem.rpartition(".")[2].rstrip("_").capitalize()
    prefix = "Author" * command.for_authors
    assert command.__name__ == f"{prefix}{verb}Command"
    assert verb == host or is_a_flavour(command, host)
    assert verb == verb.capitalize()
    assert all(alias == alias.lower() for alias in command.aliases)
    assert command().summary.endswith(".")
    assert command.examples
    if hasattr(command, "event"):
        assert issubclass(command.event, Action)
        assert (command.event.__name__, stem_of(command.event)) == (f"{prefix}{verb}Event", stem)
        assert prefix + host in vars(sys.modules[f"questbus.listeners.{stem}"])


def test_no_alias_hides_another_command():
    played = [command for command in COMMANDS if not command.for_authors]
    verbs = [word.lower() for command in played for word in (command.keyword, *command.aliases)]
    assert sorted({word for word in verbs if verbs.count(word) > 1}) == []


def test_no_listener_reads_the_insides_of_the_bus():
    sources = Path(import_module("questbus.listeners").__path__[0]).rglob("*.py")
    # The author's trace exists to show those insides.
    reads = {
        (path.name, found)
        for path in sources
        if path.name != "trace.py"
        for found in re.findall(r"(?<!engine\.)\bbus\.(events|output|actor|routes|_\w+)", path.read_text("utf-8"))
    }
    assert reads == set()
