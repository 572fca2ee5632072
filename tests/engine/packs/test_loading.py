import json

import pytest

from questbus import Game, PackError

CELL = {"locations": {"Cell": {}}}


def faults(*packs):
    with pytest.raises(PackError) as caught:
        Game(*packs)
    return [str(fault) for fault in caught.value.faults]


def made(name, *packs):
    return Game({"locations": {"Cell": {"contains": name}}}, *packs).find(name)[0]


def write(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(data))
    return path


def test_one_place_is_a_game():
    game = Game(CELL)
    assert (game.player.level, game.player.parent.name) == (1, "Cell")


@pytest.mark.parametrize(
    ("pack", "words"),
    [
        ({}, "A game needs a place"),
        ({**CELL, "thigns": {}}, 'The nearest is "things"'),
        ({**CELL, "things": []}, "must be an object"),
        ({**CELL, "things": {"rope": {}, "ROPE": {}}}, "defined twice"),
        ({**CELL, "things": {"rope": {"ilvl": 1, "ILVL": 2}}}, "given twice"),
        ({**CELL, "things": {"rope": {"ilvl": 361}}}, "the most is 360"),
        ({**CELL, "things": {"rope": {"exits": {}}}}, "belongs in locations"),
        ({**CELL, "things": {"rope": {"is": "wood"}}}, 'write "material"'),
        ({**CELL, "things": {"a": {"id": 3}, "b": {"id": 3}}}, "already has the id 3"),
        ({**CELL, "things": {"a": {"is": "b"}, "b": {"is": "a"}}}, "a is b is a"),
        ({**CELL, "things": {"a": {"contains": "b"}, "b": {"contains": "a"}}}, "a holds b holds a"),
        ({**CELL, "things": {"a": {"key": "bras key"}, "brass key": {}}}, 'The nearest is "brass key"'),
        ({**CELL, "things": {"a": {"ilvl": float("nan")}}}, "only finite numbers"),
        ({**CELL, "things": {"a": {"ilvl": 10**5000}}}, "only finite numbers"),
        ({**CELL, "things": {"a": {"ilvl": object()}}}, "only JSON data"),
        ({**CELL, "pack": {"format": 3}}, "reads formats 1 and 2"),
        ({**CELL, "pack": {"is": "door"}}, "only definitions inherit"),
        ({**CELL, "messages": {"take.takn": "Got"}}, "No message is named"),
        ({**CELL, "characters": {"Zul": {"wears": "rope"}}, "things": {"rope": {}}}, "is not gear"),
        ({**CELL, "characters": {"Zul": {"contains": {"rope": 21}}}}, "more than the 20"),
        ({"locations": {"A": {"in": "B"}, "B": {"in": "A"}}}, "A is in B is in A"),
        ({"locations": {"A": {"exits": {"north": {}}}}}, 'needs "to" or "refuse"'),
    ],
)
def test_a_fault_names_its_cause(pack, words):
    assert words in faults(pack)[0]


def test_every_fault_comes_at_once_with_its_place_and_a_suggestion(tmp_path):
    (path := tmp_path / "game.json").write_text(
        '{"locations": {\n  "Hall": {"exits": {"north": "Celar"}}\n  "Cellar": {}},\n'
        ' "things": {"rope": {"wieght": 2}}}'
    )
    comma, place, key = sorted(faults(path), key=lambda fault: ("comma" not in fault, "wieght" in fault))
    assert comma.startswith((f"{path}:2:", f"{path}:3:"))
    assert place == f'{path}:2:31: No location is called "Celar". The nearest is "Cellar".'
    assert key == f'{path}:4:22: "wieght" is not a key here. The nearest is "weight".'


def test_later_parents_win_and_lists_extend():
    kinds = {"a": {"ilvl": 1, "aliases": "x", "flavor": "Old"}, "b": {"ilvl": 2, "aliases": "y"}}
    thing = made("c", {"kinds": kinds, "things": {"c": {"is": ["a", "b"], "aliases": "z"}}})
    assert (thing.ilvl, thing.flavor, thing.get("aliases")) == (2, "Old", ("x", "y", "z"))


def test_an_ancestor_reached_twice_is_played_once():
    kinds = {"base": {"ilvl": 1}, "up": {"is": "base", "+ilvl": 1}, "l": {"is": "up"}, "r": {"is": "up"}}
    assert made("c", {"kinds": kinds, "things": {"c": {"is": ["l", "r"]}}}).ilvl == 2


PARENT = {"ilvl": 10, "aliases": ["cord", "line"], "tags": ["long", "tarred"]}


@pytest.mark.parametrize(
    ("said", "key", "value"),
    [
        ({"+ilvl": 5}, "ilvl", 15),
        ({"*ilvl": 1.5}, "ilvl", 15),
        ({"-ilvl": True}, "ilvl", 0),
        ({"-aliases": "CORD"}, "aliases", ("line",)),
        ({"=aliases": "twine"}, "aliases", ("twine",)),
        ({"-tags": "long"}, "#long", False),
        ({"=tags": "short"}, "#tarred", False),
    ],
)
def test_operators(said, key, value):
    assert made("c", {"kinds": {"p": PARENT}, "things": {"c": {"is": "p", **said}}}).get(key) == value


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ({"-aliases": "crod"}, 'The nearest is "cord"'),
        ({"-tags": "tared"}, 'The nearest is "tarred"'),
        ({"+ilvl": 0}, "as it was"),
        ({"*ilvl": 100}, "too high"),
        ({"+material": 1}, "no number"),
        ({"=flavor": "New"}, "to replace"),
        ({"-is": "door"}, "no such parent"),
    ],
)
def test_an_operator_with_no_effect_is_a_fault(said, words):
    assert words in faults({**CELL, "kinds": {"p": PARENT}, "things": {"c": {"is": "p", **said}}})[0]


def test_two_add_ons_each_tag_the_base_torch(tmp_path):
    write(tmp_path / "base.json", {"locations": {"Cell": {"contains": "torch"}}, "things": {"torch": "Pitch"}})
    add_ons = [
        write(tmp_path / f"{tag}.json", {"pack": {"needs": "base"}, "things": {"torch": {"tags": tag}}})
        for tag in ("smoky", "holy")
    ]
    [torch] = Game(*add_ons).find("torch")
    assert {"smoky", "holy", "burning"} <= torch.tags


def test_files_load_in_name_order(tmp_path):
    write(tmp_path / "b.json", {"things": {"rope": {"ilvl": 2}}})
    write(tmp_path / "a.json", {"things": {"rope": {"ilvl": 1}}})
    assert made("rope", tmp_path).ilvl == 2


def test_packs_that_need_each_other_or_nothing_there(tmp_path):
    write(tmp_path / "b.json", {"pack": {"needs": ["a", "claok"]}})
    found = "\n".join(faults(write(tmp_path / "a.json", {**CELL, "pack": {"needs": "b"}})))
    assert "a needs b needs a" in found
    assert 'The nearest is "cloak"' in found


def chain(section, key, length, order=list):
    return {section: {f"t{at}": {key: f"t{at + 1}"} if at < length else {} for at in order(range(length + 1))}}


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize(
    ("section", "key", "words"),
    [("things", "is", "more than 100"), ("things", "contains", "more than 64"), ("locations", "in", "more than 64")],
)
def test_long_chains_are_refused_in_whichever_order_they_are_written(section, key, words, order):
    assert words in faults(CELL, chain(section, key, 1200, order))[0]


def test_counts_that_multiply_are_refused_before_anything_is_made():
    things = {"a": {"contains": {"b": 1000}}, "b": {"contains": {"c": 1000}}}
    [fault] = faults({"locations": {"Cell": {"contains": {"a": 1000}}}, "things": things})
    assert "more than 5,000,000" in fault


def test_data_that_holds_itself_is_refused():
    pack = {"locations": {}}
    pack["locations"]["Cell"] = pack
    assert "64 levels" in faults(pack)[0]
