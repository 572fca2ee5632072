import io
import json
import sys

import pytest

from questbus.engine.cli import main

VALE = {
    "pack": {"name": "Vale", "player": "Brakka"},
    "locations": {
        "Yard": {"contains": ["rope", "brass lamp", "crème <b> & 魚"], "exits": {"north": "Lane"}},
        "Lane": "Hedges lean in from both sides until the lane is a green tunnel that smells of rain",
    },
    "things": {"ceremonial helm of the seventh dynasty of the drowned kings": {"slot": "helmet"}},
    "characters": {
        "Brakka": {"level": 5, "wears": ["ceremonial helm of the seventh dynasty of the drowned kings"]},
        "Zul": {},
    },
}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Stands in for the user's folders, here and in any child process."""
    home = tmp_path / "home"
    monkeypatch.setenv("HOME", str(home))
    for folder in ("DATA", "STATE", "CACHE", "CONFIG"):
        monkeypatch.setenv(f"XDG_{folder}_HOME", str(home / folder.lower()))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return home


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "vale.json"
    path.write_text(json.dumps(VALE))
    return str(path)


@pytest.fixture
def play(pack, monkeypatch, capsys):
    """Pipes bytes to `questbus play`, in this process. Gives its status, output and errors."""

    def play(typed, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="ascii"))
        try:
            status = main(["play", pack, *map(str, flags)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return play
