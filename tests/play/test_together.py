import pytest

from questbus import Game

pytestmark = pytest.mark.slow

PACK = {
    "pack": {"format": 2, "player": "Hero"},
    "locations": {
        "Hall": {"contains": ["ruby", "purse", "rat", "hay", "Dirk", "lit torch"], "exits": {"north": "Yard"}},
        "Yard": {"contains": "pebble"},
    },
    "characters": {
        "Hero": {"gold": 20, "level": 5},
        "rat": {"is": "creature", "health": 1, "meek": True},
        "Dirk": {"is": "person", "wage": 1},
    },
    "things": {"purse": {"container": True, "closed": False, "contains": "pearl"}, "hay": {"material": "straw"}},
    "guilds": {"Watch": {}},
    "quests": {"Vermin": {"starts": "actor is alive", "stages": [{"task": "Kill the rat.", "on": "died rat"}]}},
}


class World(Game):
    def __init__(self, *more):
        super().__init__(PACK, *more, shared=True)
        self.ann, self.bob, self.cy = map(self.join, ("Ann", "Bob", "Cy"))
        self.forget()

    def forget(self):
        for name in ("Ann", "Bob", "Cy"):
            self.heard(name)

    def do(self, name, *lines):
        for line in lines:
            turn = self.send(line, player=name)
            assert turn.ok, (line, turn.text)
        return turn.text

    def pass_(self, minutes):
        for _ in range(minutes):
            self.tick()

    def holder(self, name):
        return self.find(name)[0].parent


@pytest.fixture
def game():
    return World()


def test_a_tell_is_private_and_can_be_answered(game):
    game.do("Bob", "north")
    game.forget()
    assert game.do("Ann", "tell bob take ruby. Now!") == 'You tell Bob, "take ruby. Now!"'
    assert (game.heard("Bob"), game.heard("Cy")) == ('Ann tells you, "take ruby. Now!"', "")
    game.do("Bob", "reply on my way")
    assert "Bob tells you" in game.heard("Ann")


def test_a_tell_is_kept_for_the_absent(game):
    game.leave("Bob")
    assert "is away" in game.do("Ann", "tell Bob hello there")
    assert "Bob" not in game.do("Ann", "who")
    game.join("Bob")
    assert 'Ann told you, "hello there' in game.heard("Bob")


@pytest.mark.parametrize(
    "line", ["say psst", "emote psst", "ooc psst", "tell Bob psst", "invite Bob", "trade with Bob"]
)
def test_the_ignored_are_not_heard(game, line):
    game.do("Bob", "ignore Ann")
    game.send(line, player="Ann")
    assert game.heard("Bob") == ""
    game.do("Bob", "unignore Ann")
    game.do("Ann", line)
    assert "Ann" in game.heard("Bob")


def test_channels_reach_only_their_own(game):
    game.do("Ann", "join Watch", "invite Cy")
    game.do("Bob", "join Watch")
    game.do("Cy", "party join Ann")
    game.forget()
    game.do("Ann", "gsay one", "psay two", "ooc three")
    heard = [[word in game_text for word in ("one", "two", "three")] for game_text in map(game.heard, ("Bob", "Cy"))]
    assert heard == [[True, False, True], [False, True, True]]


def test_a_party_needs_consent_follows_and_shares(game):
    assert not game.send("party join Ann", player="Bob").ok
    game.do("Ann", "party invite Bob")
    game.do("Bob", "follow Ann")
    while not game.find("rat")[0].has("dead"):
        game.send("attack rat", player="Ann")
        game.tick()
    assert game.ann.exp == game.bob.exp > game.cy.exp
    assert "Quest finished" in game.heard("Bob") and "Quest finished" not in game.heard("Cy")
    game.do("Ann", "north")
    assert [one.place.name for one in (game.bob, game.cy)] == ["Yard", "Hall"]
    game.do("Bob", "leave party")
    game.do("Ann", "south")
    assert game.bob.place.name == "Yard"


@pytest.fixture
def trading(game):
    game.do("Ann", "take purse", "trade with Bob")
    game.do("Bob", "trade with Ann", "trade add 5 gold")
    assert "a purse holding a pearl" in game.do("Ann", "trade add purse")
    return game


def test_a_trade_needs_both(trading):
    trading.do("Ann", "trade accept", "trade accept")
    assert (trading.holder("purse"), trading.bob.gold) == (trading.ann, 20)
    trading.do("Bob", "trade accept")
    assert (trading.holder("purse"), trading.ann.gold, trading.bob.gold) == (trading.bob, 25, 15)


@pytest.mark.parametrize("cheat", ["take pearl", "drop purse", "north. south", "trade cancel"])
def test_a_trade_that_has_changed_is_not_done(trading, cheat):
    trading.do("Bob", "trade accept")
    trading.do("Ann", cheat)
    for _ in range(2):
        trading.send("trade accept", player="Ann")
    assert (trading.holder("purse") is trading.bob, trading.bob.gold) == (False, 20)


def test_a_trade_is_all_or_nothing():
    game = World({"things": {"ruby": {"rules": {"on": "give", "refuse": "It will not leave you."}}}})
    game.do("Ann", "take purse", "take ruby", "trade Bob")
    game.do("Bob", "trade Ann", "trade add 5 gold")
    game.do("Ann", "trade add purse and ruby", "trade accept")
    assert not game.send("trade accept", player="Bob").ok
    assert (game.holder("purse"), game.bob.gold) == (game.ann, 20)


HARMS = ["attack Bob", "pickpocket Bob", "burn Bob with torch", "throw torch at Bob", "trip Bob", "push Bob north"]


@pytest.mark.parametrize("line", [*HARMS, "Dirk, attack Bob"])
def test_players_cannot_harm_each_other(game, line):
    game.do("Ann", "recruit Dirk")
    before = game.state()[game.bob.uid]
    assert "cannot harm or rob" in game.send(line, player="Ann").text
    assert game.state()[game.bob.uid] == before


@pytest.mark.parametrize("pvp", [False, True])
def test_a_players_fire_burns_another_only_if_the_pack_allows_it(pvp):
    game = World({"settings": {"pvp": pvp}, "things": {"hay": {"container": True, "enterable": True}}})
    game.do("Bob", "enter hay")
    game.do("Ann", "burn hay with torch", "north")
    game.pass_(10)
    assert ("health" in game.heard("Bob")) is pvp


def test_a_latecomer_finds_things_back(game):
    game.do("Ann", "take ruby")
    while not game.find("rat")[0].has("dead"):
        game.send("attack rat", player="Ann")
        game.tick()
    game.pass_(6 * 60)
    game.join("Dee")
    game.do("Dee", "take ruby")
    assert not game.find("rat")[0].has("dead")


def test_a_crowd_stays_readable(game):
    names = [game.join(f"Extra{number}").name for number in range(60)]
    assert len(game.do("Ann", "look")) < 700
    for name in names:
        game.heard(name)
    game.do("Ann", "take ruby")
    assert 0 < sum(bool(game.heard(name)) for name in names) <= 8
    game.do("Ann", "say hello all")
    assert all(game.heard(name) for name in names)


def test_alone_there_is_only_who():
    game = Game(PACK)
    assert game.send("who").text == "You are the only player here, as Hero."
    assert game.complete("gsa") == []


def test_the_game_puts_no_words_in_a_players_mouth(game):
    assert "is a player" in game.send("ask Bob about the rat", player="Ann").text
    assert game.do("Ann", "say hello") == 'You say, "hello".'


def barn():
    hero = {"Hero": {"level": 5, "contains": ["bear trap", "dagger"]}}
    places = {"Barn": {"contains": ["wooden chest", "horse"], "exits": {"north": "Yard"}}, "Yard": {}}
    game = Game({"pack": {"format": 2, "player": "Hero"}, "characters": hero, "locations": places}, shared=True)
    return game, game.join("Ann"), game.join("Bob")


@pytest.mark.parametrize(("first", "then"), [("enter chest", "push chest north"), ("ride horse", "attack horse")])
def test_what_another_player_is_in_or_on_is_left_alone(first, then):
    game, *_ = barn()
    assert game.send(first, player="Bob").ok
    assert "cannot harm or rob" in game.send(then, player="Ann").text


def test_one_players_trap_does_not_hold_another():
    game, _, bob = barn()
    for line, player in (("set trap", "Ann"), ("north", "Bob"), ("south", "Bob")):
        assert game.send(line, player=player).ok
        game.tick()
    assert bob.parent.name == "Barn"


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("bow to Bob", "Ann bows to you."),
        ("wave", "Ann waves."),
        ("xyzzy", ""),
        (":shrugs", "* Ann shrugs."),
        ("'it's me", 'Ann says, "it\'s me".'),
        ("whisper Bob not now", 'Ann tells you, "not now".'),
        ("give 3 gold to Bob", "Ann hands you 3 gold."),
        ("polish gong", "Ann polishes the gong."),
        ("plugh", ""),
    ],
)
def test_what_one_player_does_the_other_hears(line, heard):
    verbs = {"polish": "It gleams", "plugh": {"syntax": "", "do": "A hollow voice answers"}}
    pack = {"pack": {"format": 2, "player": "Hero"}, "characters": {"Hero": {"gold": 5}}, "verbs": verbs}
    game = Game(pack | {"locations": {"Hall": {"contains": "gong"}}}, shared=True)
    game.join("Ann"), game.join("Bob"), game.heard("Bob")
    assert game.send(line, player="Ann").ok
    assert game.heard("Bob") == heard


def test_a_bare_accept_answers_whatever_was_asked():
    game, _, bob = barn()
    assert "You agree" in game.send("accept", player="Bob").text
    game.send("invite Bob", player="Ann")
    assert game.send("accept", player="Bob").text == "You join the party."
    for line, player in (("trade Bob", "Ann"), ("accept", "Bob"), ("trade add dagger", "Ann"), ("accept", "Ann")):
        assert game.send(line, player=player).ok
    game.send("accept", player="Bob")
    assert [one.name for one in bob.contents].count("dagger") == 2
