"""Saves that the first release wrote open whole. `saves/saves.json` says what each held, and how its game went on."""

import json
import shutil
from pathlib import Path

import pytest

from questbus import Game

HERE = Path(__file__).parent
SAVES = json.loads((HERE / "saves/saves.json").read_text())


def summary(game):
    player = game.player
    return {
        "player": [player.name, player.level, player.exp, player.gold, player.place.name],
        "gear": [item and item.name for item in player.gear],
        "carried": sorted(thing.name for thing in player.descendants()),
        "guild": player.guild and player.guild.name,
        "score": game.score,
        "outcome": game.outcome,
    }


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_opens_whole_and_goes_on_as_it_did(name, tmp_path):
    kept = SAVES[name]
    with Game(HERE / kept["pack"], save=shutil.copy(HERE / "saves" / name, tmp_path)) as game:
        assert summary(game) == kept["held"]
        assert [[line, game.send(line).text] for line, _ in kept["then"]] == kept["then"]


@pytest.mark.parametrize("name", [name for name in SAVES if name.startswith("emberwick")])
def test_a_released_save_opens_in_the_bundled_emberwick(name, tmp_path):
    with Game("emberwick", save=shutil.copy(HERE / "saves" / name, tmp_path)) as game:
        assert summary(game) == SAVES[name]["held"]
