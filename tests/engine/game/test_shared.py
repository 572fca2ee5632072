import pytest

from questbus import Game

PACK = {
    "pack": {"intro": "Welcome to the hall."},
    "locations": {
        "Hall": {
            "contains": ["ruby", "rat", "vial"],
            "exits": {"north": "Yard", "east": {"to": "Moor", "minutes": 5}, "down": "Pit", "up": "Summit"},
        },
        "Yard": {"contains": ["pebble", "ogre"], "exits": {"north": "Lane"}},
        "Lane": {},
        "Moor": {"contains": "heather"},
        "Pit": {"rules": {"on": "arrived", "after": {"hurt": ["actor", 9999]}}},
        "Summit": {"ending": "You are on top."},
    },
    "characters": {"rat": {"health": 2, "meek": True}, "ogre": {"health": 500, "meek": True}},
    "things": {
        "ruby": {"rules": {"on": "take", "after": {"score": 5}}},
        "vial": {"rules": {"on": "take", "delay": 3, "after": {"hurt": ["rat", 99]}}},
    },
    "quests": {"Vermin": {"starts": "actor is alive", "stages": [{"task": "Kill the rat.", "on": "died rat"}]}},
}


@pytest.fixture
def game():
    game = Game(PACK, shared=True)
    for name in ("Ann", "Bob"):
        game.join(name)
    for name in ("Ann", "Bob"):
        assert "Welcome to the hall." in game.heard(name)
    return game


def where(game, name):
    return game.find(name)[0].place.name


def tick(game, times=1):
    for _ in range(times):
        game.tick()


def test_others_hear_a_deed_once_and_only_where_they_are(game):
    turn = game.send("take ruby", player="Ann")
    assert (turn.text, turn.text_for("bob")) == ("You take the ruby.\nYour score rises by 5.", "Ann takes the ruby.")
    assert [game.heard("Bob"), game.heard("Bob"), game.heard("Ann")] == ["Ann takes the ruby.", "", ""]
    game.send("north", player="Ann")
    game.heard("Bob")
    game.send("take pebble", player="Ann")
    assert game.heard("Bob") == ""


def test_nobody_but_the_players_stands_in_the_world(game):
    assert "Adventurer" not in game.send("look", player="Ann").text
    assert "Bob" in game.send("look", player="Ann").text


@pytest.mark.parametrize("line", ["undo", "redo", "new anyway", "load x anyway", "switch to Bob", "save x"])
def test_the_world_cannot_be_turned_back(game, line):
    game.send("take ruby", player="Ann")
    before = game.state()
    assert not game.send(line, player="Ann").ok
    assert game.state() == before


def test_only_a_tick_moves_the_clock(game):
    world = game.player.world
    assert game.send("wait 3 minutes", player="Ann").text == "That will take 3 minutes."
    tick(game, 2)
    assert (world.now, game.heard("Ann")) == (2, "")
    game.tick()
    assert game.heard("Ann") == "You wait 3 minutes."


def test_a_long_deed_is_done_when_it_is_due_and_the_chain_goes_on(game):
    game.send("east. take heather", player="Ann")
    tick(game, 4)
    assert game.send("inventory", player="Ann").ok
    assert where(game, "Ann") == "Hall"
    game.tick()
    assert game.find("heather")[0].parent.name == "Ann"
    assert "You take the heather." in game.heard("Ann")


def test_another_deed_breaks_off_a_long_one(game):
    game.send("east. take heather", player="Ann")
    assert game.send("take ruby", player="Ann").text.startswith("You break off")
    tick(game, 6)
    assert where(game, "Ann") == "Hall"


def test_a_journey_takes_a_step_a_tick(game):
    game.send("north. north", player="Ann")
    game.send("go to Hall", player="Ann")
    assert where(game, "Ann") == "Yard"
    game.tick()
    assert where(game, "Ann") == "Hall"


def test_a_fighter_has_one_move_a_tick(game):
    game.send("north", player="Ann")
    game.send("attack ogre", player="Ann")
    state = game.state()
    assert game.send("attack ogre", player="Ann").text == "That will be your next move."
    assert game.state() == state
    game.tick()
    assert "ogre" in game.heard("Ann")


def test_score_and_ending_are_each_players_own(game):
    game.send("take ruby", player="Ann")
    assert "You have won" in game.send("up", player="Ann").text
    assert "won" not in game.heard("Bob")
    assert "Score: 5" in game.send("status", player="Ann").text
    assert "Score" not in game.send("status", player="Bob").text
    assert (game.score, game.outcome) == (0, None)
    assert "You have won" in game.send("up", player="Bob").text
    assert game.send("down", player="Ann").ok


def test_the_dead_come_back_and_the_rest_play_on(game):
    assert "You come back to life." in game.send("down", player="Ann").text
    assert (where(game, "Ann"), game.outcome) == ("Hall", None)
    assert game.send("take ruby", player="Bob").ok


def test_credit_goes_to_whoever_set_it_going(game):
    game.send("take vial", player="Ann")
    game.send("north", player="Ann")
    game.send("wait 5 minutes", player="Bob")
    tick(game, 5)
    assert "Quest finished" in game.heard("Ann")
    assert "Quest finished" not in game.heard("Bob") + game.send("look", player="Bob").text


def test_history_is_each_players_own(game):
    game.send("take ruby", player="Ann")
    assert "ruby" not in game.send("history", player="Bob").text
    assert "ruby" in game.send("history", player="Ann").text


def test_a_player_leaves_with_all_that_they_carry_and_comes_back(game):
    ann = game.join("ann")
    game.send("take ruby. north", player=ann)
    game.send("north", player="Bob")
    game.heard("Bob")
    game.leave("Ann")
    assert game.heard("Bob") == "Ann leaves the game."
    assert "Ann" not in game.send("look", player="Bob").text
    with pytest.raises(ValueError, match="not in the game"):
        game.send("look", player="Ann")
    assert game.join("Ann") is ann
    assert (ann.place.name, [thing.name for thing in ann.inventory]) == ("Yard", ["ruby"])


@pytest.mark.parametrize("name", ["", "123", "x" * 31, "Ann\nBob"])
def test_a_name_must_be_fit_to_show(game, name):
    with pytest.raises(ValueError, match="A name has"):
        game.join(name)


def test_players_are_saved(tmp_path):
    save = tmp_path / "world.save"
    with Game(PACK, shared=True, save=save) as game:
        game.join("Ann"), game.join("Bob")
        game.send("take ruby. north", player="Ann")
        game.leave("Bob")
        game.tick()
        state = game.state()
    with Game(PACK, shared=True, save=save) as game:
        assert game.state() == state
        assert [thing.name for thing in game.join("Ann").inventory] == ["ruby"]
        assert "Score: 5" in game.send("status", player="Ann").text
        assert game.join("Bob").place.name == "Hall"
    with Game(PACK, save=save) as alone:
        assert alone.send("take vial").ok


def test_a_reload_keeps_every_seat(game):
    game.send("take ruby", player="Ann")
    game._session.reload()
    assert game.heard("Bob") == "Ann takes the ruby."
    assert game.send("drop ruby", player="Ann").text_for("Bob") == "Ann drops the ruby."


def test_a_solo_game_says_what_join_needs():
    with pytest.raises(ValueError, match="shared=True"):
        Game(PACK).join("Ann")


def test_an_authors_rights_belong_to_one_seat(game):
    game._session.make_author(game.join("Ann"))
    assert not game.send("teleport Moor", player="Bob").ok
    assert game.send("trace on. teleport Moor", player="Ann").ok
    assert "Trace" not in game.send("take ruby", player="Bob").text
    assert "reloaded" in game.send("reload", player="Ann").text
    assert "Trace" not in game.send("drop ruby", player="Bob").text
    assert game.send("teleport Hall", player="Ann").ok
