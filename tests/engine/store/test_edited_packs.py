"""Saves outlive edits to their packs, and releases of the engine."""

import shutil
from copy import deepcopy
from pathlib import Path

import pytest

from questbus import Item, PlotOwner
from questbus.engine.packs import finding
from questbus.engine.store import database

FIXTURES = Path(__file__).parents[2] / "fixtures/saves"


@pytest.fixture
def shop():
    return {
        "pack": {"name": "Shop", "player": "Ann"},
        "locations": {
            "Shop": {"contains": ["tonic", "charm", "sword", "box", "bag"], "exits": {"north": "Lot"}},
            "Lot": {"plot": True},
        },
        "things": {
            "tonic": "Fizzy",
            "charm": {"slot": "trinket"},
            "sword": "Sharp",
            "box": {"is": "container", "contains": "bead"},
            "bag": {"is": "container"},
        },
        "characters": {"Ann": {}, "Bo": {}},
    }


def carried(game):
    return sorted(thing.name for thing in game.player.inventory)


def without(pack, name):
    pack = deepcopy(pack)
    del pack["things"][name]
    pack["locations"]["Shop"]["contains"].remove(name)
    return pack


def rename(pack, section, old, new):
    entry = pack[section].pop(old)
    pack[section][new] = {**({"description": entry} if isinstance(entry, str) else entry), "was": old}
    for place in pack["locations"].values():
        place["contains"] = [new if name == old else name for name in place.get("contains", ())]
        place["exits"] = {way: new if to == old else to for way, to in place.get("exits", {}).items()}


def test_a_changed_sword_in_a_box_in_a_bag(play, shop):
    game = play(shop, "put sword in box", "put box in bag", "take bag")
    game.find("sword")[0].ilvl = 77
    [sword] = play(shop).find("sword")
    assert sword.ilvl == 77 and [one.name for one in sword.ancestors()] == ["box", "bag", "Ann", "Shop"]


def test_a_renamed_tonic_and_a_charm_that_goes_and_comes_back(play, shop):
    play(shop, "take tonic", "equip charm")
    rename(shop, "things", "tonic", "elixir")
    game = play(without(shop, "charm"), "z")
    assert carried(game) == ["elixir"] and len(game.find("elixir")) == 1 and not game.find("charm")
    assert game.opening.text.count("charm") == 1
    assert "charm" not in play(without(shop, "charm")).opening.text
    shop["things"]["sword"] = "Blunt"
    assert "charm" not in play(without(shop, "charm")).opening.text
    game = play(shop)
    assert "Part of this game again: charm." in game.opening.text
    assert game.player.gear[12].name == "charm" and len(game.find("charm")) == 1


def test_what_a_dropped_container_held_is_safe(play, shop):
    play(shop, "put sword in box", "take box")
    shop["things"]["bead"] = {}
    game = play(without(shop, "box"))
    assert carried(game) == ["bead", "sword"]
    game = play(shop)
    assert carried(game) == ["box"] and sorted(one.name for one in game.find("box")[0].contents) == ["bead", "sword"]


def test_fixes_and_new_places_reach_an_old_save_and_undo_is_cleared(play, shop):
    play(shop, "take sword").find("sword")[0].ilvl = 9
    shop["things"]["sword"] = {"description": "Notched", "ilvl": 2, "primary": 5}
    shop["locations"]["Attic"] = {"exits": {"down": "Shop"}, "contains": "trunk"}
    game = play(shop)
    assert "earlier turns cannot be undone" in game.opening.text and not game.send("undo").ok
    [sword] = game.player.inventory
    assert (sword.ilvl, sword.primary) == (9, 5) and "Notched" in game.send("x sword").text
    assert "trunk" in game.send("up").text
    assert "cannot be undone" not in play(shop, "undo").opening.text


def test_a_taken_thing_that_the_author_moves_is_not_doubled(play, shop):
    play(shop, "take sword")
    shop["locations"]["Shop"]["contains"].remove("sword")
    shop["locations"]["Lot"]["contains"] = ["sword"]
    game = play(shop)
    assert game.find("sword") == list(game.player.inventory) != []


def test_a_player_whose_place_has_gone_stands_at_the_start(play, shop):
    play(shop, "take sword", "north", "drop sword")
    del shop["locations"]["Lot"], shop["locations"]["Shop"]["exits"]
    game = play(shop)
    assert game.player.parent.name == game.find("sword")[0].parent.name == "Shop" and "Lot" in game.opening.text


def test_a_plot_follows_the_renames_of_itself_its_owner_and_the_game(play, shop, sql):
    play(shop, "take sword", "north", "claim plot")
    rename(shop, "locations", "Lot", "Acre")
    rename(shop, "characters", "Ann", "Anna")
    shop["pack"] = {"name": "Store", "was": "Shop", "player": "Anna"}
    game = play(shop)
    assert (game.player.name, game.player.parent.name, carried(game)) == ("Anna", "Acre", ["sword"])
    assert game.player.parent.owner == PlotOwner.for_character(game.player.id)
    assert sql("SELECT * FROM plots") == [("Acre", game.player.id, 0)]


def test_a_plot_is_not_handed_to_a_newcomer(play, shop):
    owner = play(shop, "north", "claim plot", player="Bo").find("Lot")[0].owner
    shop["characters"] = {"Cy": {}, "Ann": {}}
    game = play(shop, "north", "l")
    assert game.player.name == "Ann" and owner.id not in game.characters


def test_words_set_in_play_outlast_the_rule_that_set_them(play, shop):
    shop["things"]["sword"] = {"rules": {"on": "take", "after": {"set": {"self.description": "It glows"}}}}
    play(shop, "take sword")
    shop["things"]["sword"] = "Sharp"
    assert "It glows" in play(shop).send("x sword").text


def test_a_release_that_changes_core_reaches_an_old_save(play, shop, tmp_path, monkeypatch):
    shop["things"]["sword"] = {"is": "blade"}
    core = shutil.copytree(finding.BUNDLED / "core", tmp_path / "content/core")
    monkeypatch.setattr(finding, "BUNDLED", core.parent)
    (core / "zz.json").write_text('{"kinds": {"blade": {"ilvl": 1}, "relic": {}}}')
    play(shop, "take sword", "north", "claim plot")
    (core / "zz.json").write_text('{"kinds": {"blade": {"ilvl": 4}}, "materials": {"mithril": {}}}')
    game = play(shop)
    assert [one[Item.ilvl] for one in game.player.inventory] == [4] and game.player.parent.owner.is_owned
    assert "No longer" not in game.opening.text and game.send("undo").text == "Undone: claim plot."


@pytest.fixture
def fuse(shop):
    shop["things"]["tonic"] = {"rules": {"on": "take", "delay": 3, "after": {"say": "Pop"}}}
    return shop


def test_a_save_names_no_module_so_a_class_may_move(play, fuse, save, monkeypatch):
    from questbus.engine.script.rules import RuleDueEvent

    play(fuse, "take tonic")
    play.stop()
    assert b"RuleDueEvent" in save.read_bytes() and b"questbus" not in save.read_bytes()
    monkeypatch.setattr(RuleDueEvent, "__module__", "questbus.events.elsewhere")
    assert "Pop" in play(fuse).send("z. z. z").text


def test_an_event_that_has_lost_a_field_still_fires(play, fuse, sql):
    play(fuse, "take tonic")
    sql("""UPDATE facts SET value = replace(value, '"owner":', '"dropped":{"@":"things/no more"},"owner":')""")
    assert "Pop" in play(fuse).send("z. z. z").text


def test_an_event_class_that_has_gone_costs_only_its_timer(play, fuse, sql):
    play(fuse, "take tonic")
    sql("UPDATE facts SET value = replace(value, 'RuleDueEvent', 'BygoneEvent')")
    game = play(fuse)
    assert carried(game) == ["tonic"] and "Pop" not in game.send("z. z. z").text


@pytest.mark.parametrize("version", range(1, database.FORMAT + 1))
def test_a_save_of_each_format_opens(play, save, version):
    shutil.copy(FIXTURES / f"format-{version}.save", save)
    game = play(FIXTURES / "keep.json")
    assert (game.player.name, game.player.parent.name, game.player.gear[0].name) == ("Brakka", "Lot", "iron helm")
    assert [one.name for one in game.find("rope")[0].ancestors()] == ["sack", "Brakka", "Lot"]
    assert game.player.parent.owner == PlotOwner.for_character(game.player.id)
    assert not game.find("bun") and len(game.find("spark")) == 1
    assert "claim plot" in game.send("history").text
    assert "The fuse burns out" in game.send("z. z. z. z. z").text


def test_an_older_format_is_migrated_on_a_copy_and_then_written(play, shop, sql, monkeypatch):
    before = play(shop, "take sword").state()
    sql("ALTER TABLE facts RENAME TO older_facts")
    monkeypatch.setitem(database.MIGRATIONS, database.FORMAT, "ALTER TABLE older_facts RENAME TO facts")
    monkeypatch.setattr(database, "FORMAT", database.FORMAT + 1)
    assert play(shop).state() == before
    assert sql("PRAGMA user_version") == [(database.FORMAT,)]
    assert play(shop, "undo").player.inventory == ()


def test_every_older_format_has_a_migration():
    assert sorted(database.MIGRATIONS) == list(range(1, database.FORMAT))
