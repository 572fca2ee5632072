"""The `plots` table, and rows in it that name no single owner."""

import pytest

from questbus import PlotOwner

LAND = {
    "pack": {"name": "Land", "player": "Ann"},
    "locations": {
        "Road": {"exits": {"north": "Lot", "south": "Acre", "east": "Croft"}},
        "Lot": {"price": 10, "contains": ["spade"], "upkeep": {"gold": 1, "every": 20}},
        "Acre": {"plot": True},
        "Croft": {"plot": True},
    },
    "characters": {"Ann": {"id": 5, "gold": 50, "guild": "Watch", "contains": "rope"}, "Bo": {}},
    "guilds": {"Watch": {"id": 5}},
}
ROWS = "SELECT name, owner_character_id, owner_guild_id FROM plots ORDER BY name"


def test_each_plot_has_a_row_that_follows_play_and_undo(play, sql):
    play(LAND, "north", "claim plot", "south", "south", "claim plot for guild")
    assert sql(ROWS) == [("Acre", 0, 5), ("Croft", 0, 0), ("Lot", 5, 0)]
    play(LAND, "undo")
    assert sql(ROWS) == [("Acre", 0, 0), ("Croft", 0, 0), ("Lot", 5, 0)]


def test_the_row_alone_says_who_owns_a_plot(play, sql):
    play(LAND, "north", "claim plot")
    sql("UPDATE plots SET owner_character_id = 0, owner_guild_id = 5 WHERE name = 'Lot'")
    assert play(LAND).find("Lot")[0].owner == PlotOwner.for_guild(5)


@pytest.mark.parametrize("columns", [(5, 5), (0, -5), (None, "Watch")], ids=str)
def test_a_bad_row_damages_that_plot_alone_and_is_left_as_it_is(play, sql, columns):
    play(LAND, "north", "claim plot")
    sql("UPDATE plots SET owner_character_id = ?, owner_guild_id = ? WHERE name = 'Lot'", *columns)
    game = play(LAND)
    assert "The saved owner of Lot is damaged" in game.opening.text
    before = game.state()
    for line in ("claim plot", "release plot", "transfer plot to Bo", "take spade", "drop rope", "permit Bo to take"):
        turn = game.send(line)
        assert not turn.ok and "damaged" in turn.text, line
    assert not game.send("undo").ok and game.state() == before
    for line in ("wait 2 hours", "south", "south", "claim plot", "leave guild", "save copy", "load copy"):
        assert game.send(line).ok, line
    assert game.player.gold == 40
    assert sql(ROWS) == [("Acre", 5, 0), ("Croft", 0, 0), ("Lot", *columns)]


def test_a_bad_row_outlasts_an_edit_to_the_pack_and_can_be_mended(play, sql):
    play(LAND, "north")
    sql("UPDATE plots SET owner_character_id = 5, owner_guild_id = 5 WHERE name = 'Lot'")
    edited = LAND | {"things": {"spade": "Rusty"}}
    assert "Lot is damaged" in play(edited, "z").opening.text
    assert ("Lot", 5, 5) in sql(ROWS)
    sql("UPDATE plots SET owner_guild_id = 0 WHERE name = 'Lot'")
    assert "damaged" not in play(edited, "take spade", "release plot").opening.text


def test_a_damaged_plot_leaves_the_undoing_of_other_turns(play, sql):
    play(LAND, "drop rope")
    sql("UPDATE plots SET owner_character_id = -1 WHERE name = 'Lot'")
    assert play(LAND, "undo").find("rope")[0].parent.name == "Ann"
