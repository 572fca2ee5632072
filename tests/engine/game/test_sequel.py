from questbus import Game

PACK = {
    "settings": {"plays_on": "bell is rung"},
    "locations": {"Hall": {"contains": ["bell", "rope", "cup"]}},
    "things": {
        "bell": {"rules": {"on": "take", "after": {"tag": "rung", "win": "Dong"}}},
        "rope": {"rules": {"on": "take", "after": {"win": "Hauled"}}},
        "cup": {"rules": {"on": "drop", "after": {"lose": "Smash"}}},
    },
}


def test_play_goes_on_after_a_win_and_can_still_be_lost():
    game = Game(PACK)
    assert "You have won" in game.send("take bell").text
    assert (game.send("take cup").ok, game.outcome) == (True, "won")
    game.send("drop cup")
    assert (game.send("take rope").ok, game.outcome) == (False, "lost")


def test_a_win_ends_the_story_unless_the_condition_holds():
    game = Game(PACK)
    game.send("take rope")
    assert (game.send("take cup").ok, game.outcome) == (False, "won")


def test_the_win_can_be_undone():
    game = Game(PACK)
    game.send("take bell")
    game.send("undo")
    assert game.outcome is None


def test_a_save_that_was_won_goes_on_once_its_pack_does(tmp_path):
    named = PACK | {"pack": {"name": "Bell"}}
    with Game(named | {"settings": {}}, save=tmp_path / "won.save") as game:
        game.send("take bell")
        assert not game.send("take cup").ok
    with Game(named, save=tmp_path / "won.save") as game:
        assert (game.send("take cup").ok, game.outcome) == (True, "won")
