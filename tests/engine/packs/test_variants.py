"""A whole pack makes the same world however it was saved or spelt."""

import json
import re

import pytest

from questbus import Game
from questbus.engine.packs.finding import locate

YARD = {
    "pack": {"name": "Café", "player": "Brakka"},
    "locations": {
        "Yard": {"contains": ["sack", {"nail": 5}], "exits": {"east": {"to": "Vault", "door": "oak door"}}},
        "Vault": {"ending": "The hoard is yours"},
    },
    "things": {
        "sack": {"is": ["container"], "material": "cloth", "contains": ["iron key"], "tags": ["damp"]},
        "oak door": {"is": ["door"], "key": "iron key"},
        "iron helm": {"slot": "helmet", "ilvl": 10, "rules": [{"on": ["unequip"], "after": [{"score": 2}]}]},
    },
    "characters": {"Brakka": {"race": "orc", "level": 5, "wears": ["iron helm"]}},
}
PACKS = {"yard": YARD, "cloak": json.loads((locate("cloak") / "cloak.json").read_text("utf-8"))}
NAMING = ("locations", "things", "characters", "verbs")
REFERENCES = ("is", "to", "door", "material", "key", "wears", "player", "slot", "race")


def text(pack):
    return json.dumps(pack, indent=2, ensure_ascii=False)


def rewritten(data, change, key=None):
    if isinstance(data, dict):
        data = {name: rewritten(value, change, name) for name, value in data.items()}
    elif isinstance(data, list):
        data = [rewritten(value, change, key) for value in data]
    return change(data, key)


def shouted(data, key):
    if isinstance(data, dict) and key not in (*NAMING, "contains", "scenery"):
        return {name.upper(): value for name, value in data.items()}
    return data.upper() if isinstance(data, str) and key in REFERENCES else data


def unlisted(data, _):
    return data[0] if isinstance(data, list) and len(data) == 1 else data


VARIANTS = {
    "bom": lambda pack: text(pack).encode("utf-8-sig"),
    "utf-16": lambda pack: text(pack).encode("utf-16"),
    "windows": lambda pack: text(pack).replace("\n", "\r\n").encode("cp1252"),
    "comments": lambda pack: ("/* top */" + text(pack).replace("\n", ' // "a", {\n')).encode(),
    "trailing commas": lambda pack: re.sub(r"(\n *[\]}])", r",\1", text(pack)).encode(),
    "letter case": lambda pack: text(rewritten(pack, shouted)).encode(),
    "quoted numbers": lambda pack: re.sub(r"(?m): (\d+|true)(,?)$", r': "\1"\2', text(pack)).encode(),
    "one for a list": lambda pack: text(rewritten(pack, unlisted)).encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("name", PACKS)
def test_it_loads_the_same(tmp_path, name, variant):
    (path := tmp_path / "pack.json").write_bytes(VARIANTS[variant](PACKS[name]))
    plain, varied = Game(PACKS[name]), Game(path)
    assert varied.opening.text == plain.opening.text
    assert varied.state() == plain.state()
