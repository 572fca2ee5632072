"""The sentences of `standard` are compiled when first needed, so one that cannot be would otherwise fail in play."""

from pathlib import Path

import pytest

from questbus.engine.game.session import Session
from questbus.engine.packs.json_files import read_json
from questbus.engine.workbench.checking import warnings_of

FILES = sorted((Path(__file__).parents[2] / "content" / "standard").glob("world-*.json"))
NOUNS = {"location": "place", "character": "man"}


def scripted_names(data):
    """Each kind and adjective that has sentences of its own, as a name."""
    yield from (kind for kind, keys in data.get("kinds", {}).items() if {"rules", "reactions", "goals"} & set(keys))
    for words, meanings in data.get("words", {}).get("adjectives", {}).items():
        for meaning in meanings if isinstance(meanings, list) else [meanings]:
            if "rules" in meaning:
                noun = meaning["of"] if isinstance(meaning["of"], str) else meaning["of"][0]
                yield f"{words.partition('|')[0]} {NOUNS.get(noun, noun)}"


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for path in FILES for name in scripted_names(read_json(path).data)])
def test_its_sentences_compile_in_a_game_that_has_nothing_else(name):
    place = {"is": name} if name.endswith(" place") else {"contains": name}
    is_an_adjective = "is" in place and name.split()[0] not in {
        "miry",
        "desert",
        "fording",
        "drenching",
        "burning",
        "sinking",
    }
    session = Session([{"pack": {"format": 2}, "locations": {name: {} if is_an_adjective else place}}])
    assert warnings_of(session.loaded) == []
