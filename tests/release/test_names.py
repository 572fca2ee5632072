"""Every name that the first release offered is still there. `names.json` was written by that release: never edit it."""

import argparse
import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest
from msgspec.structs import fields

from questbus import Game
from questbus.engine.discovery.catalogue import discover

RELEASED = json.loads((Path(__file__).parent / "names.json").read_text())


def imported(path):
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)


@pytest.mark.parametrize("path", RELEASED["classes"])
def test_a_class_keeps_its_members(path):
    assert set(RELEASED["classes"][path]) <= set(dir(imported(path))) | set(getattr(imported(path), "__slots__", ()))


@pytest.mark.parametrize("path", RELEASED["signatures"])
def test_a_call_keeps_its_parameters(path):
    owner, _, name = path.partition(":")
    present = inspect.signature(getattr(imported(owner), name) if name else imported(owner)).parameters
    released = RELEASED["signatures"][path]
    assert [one for one in present if one in released] == released
    added = [one for one in present.values() if one.name not in released]
    assert all(one.default is not one.empty or one.kind is one.VAR_KEYWORD for one in added)


def test_events_keep_their_paths_and_fields():
    for path, released in RELEASED["events"].items():
        present = fields(imported(path))
        assert [one.name for one in present[: len(released)]] == released, path
        assert not any(one.required for one in present[len(released) :]), path


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_a_subcommand_keeps_its_flags(command):
    parser = argparse.ArgumentParser()
    import_module(f"questbus.engine.cli.{command}").configure(parser)
    assert set(RELEASED["flags"][command]) <= {flag for one in parser._actions for flag in one.option_strings}


@pytest.mark.parametrize("sort", ["messages", "types", "queries", "relations", "sections", "keywords"])
def test_the_names_in_packs_and_saves_are_kept(sort):
    assert set(RELEASED[sort]) - set(getattr(discover().vocabulary(), sort)) == set()


def test_pack_keys_are_kept():
    vocabulary = discover().vocabulary()
    for section, keys in RELEASED["keys"].items():
        assert set(keys) - set(vocabulary.keys(section)) == set(), section


def test_refusals_keep_their_names():
    names = {name for listener in discover().listeners for name in dir(listener)}
    names |= {name.rpartition(".")[2] for name in discover().vocabulary().messages}
    assert set(RELEASED["refusals"]) - names == set()


def test_every_verb_is_still_understood():
    grammar = Game({"locations": {"Cell": {}}})._session.grammar
    assert set(RELEASED["verbs"]) - set(grammar.by_word) == set()
