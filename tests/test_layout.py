"""One verb has one stem in every layer."""

import sys

import pytest

from questbus.engine.bus import Action
from questbus.engine.discovery.catalogue import discover

COMMANDS = discover().commands


def stem_of(kind):
    return kind.__module__.split(".", 2)[2]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.keyword)
def test_a_verb_has_one_stem(command):
    verb, stem = command.keyword, stem_of(command)
    assert (command.__name__, stem.rpartition(".")[2].rstrip("_")) == (f"{verb}Command", verb.lower())
    assert verb == verb.capitalize()
    assert all(alias == alias.lower() for alias in command.aliases)
    assert command().summary.endswith(".")
    assert command.examples
    if hasattr(command, "event"):
        assert issubclass(command.event, Action)
        assert (command.event.__name__, stem_of(command.event)) == (f"{verb}Event", stem)
        assert verb in vars(sys.modules[f"questbus.listeners.{stem}"])


def test_no_alias_hides_another_command():
    verbs = [word.lower() for command in COMMANDS for word in (command.keyword, *command.aliases)]
    assert sorted({word for word in verbs if verbs.count(word) > 1}) == []
