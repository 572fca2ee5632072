import json

import pytest

from questbus import Game
from questbus.engine.game.session import Session

PACK = """{
  "kinds": {"blade": {"ilvl": 10, "tags": "keen"}},
  "things": {"dirk": {"is": "blade", "+ilvl": 5}, "anvil": {"fixed": true}},
  "locations": {"Forge": {"contains": ["dirk", "anvil"]}, "Far Isle": {"description": "Gulls"}}
}"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.json").write_text(PACK)
    return path


@pytest.fixture
def session(path):
    session = Session([path], author=True)
    session.begin()
    return session


def test_reload_keeps_the_state_and_shows_the_edit(session, path):
    session.send("take dirk")
    session.send("trace on")
    path.write_text(PACK.replace('"+ilvl": 5', '"+ilvl": 7'))
    turn = session.send("reload")
    assert turn.ok
    assert turn.text.endswith("The packs are reloaded.")
    assert [(thing.name, thing.ilvl) for thing in session.player.inventory] == [("dirk", 17)]
    assert "Trace: drop" in session.send("drop dirk").text


def test_a_broken_edit_leaves_the_game_running(session, path):
    session.send("take dirk")
    path.write_text(PACK.replace("fixed", "fxied"))
    turn = session.send("reload")
    assert not turn.ok
    assert turn.text.startswith(f'{path}:3:61: "fxied" is not a key here.')
    assert session.send("drop dirk").text == "You drop the dirk."
    path.write_text(PACK)
    assert session.send("reload").ok


def test_trace_names_the_rule_that_refused(session):
    session.send("trace on")
    turn = session.send("take anvil")
    assert turn.text.split("\n")[:2] == [
        "Trace: take (actor Adventurer, item anvil).",
        f"Trace: take was refused by {turn.refusal}.",
    ]
    session.send("trace off")
    assert "Trace" not in session.send("take anvil").text


def test_trace_gives_the_file_and_line_of_a_packs_rule(session, path):
    path.write_text(PACK.replace('"fixed": true', '"rules": [\n{"on": "take", "refuse": "Hot"}]'))
    session.send("reload")
    session.send("trace on")
    assert "a rule of anvil applies (game.json:4)." in session.send("take anvil").text


def test_inspect_says_where_each_value_came_from(session):
    session.world.find("dirk")[0].tag("bent")
    lines = session.send("inspect dirk").text.split("\n")
    assert "ilvl: 15, from blade (game.json:2), then +5 by dirk (game.json:3)." in lines
    assert "tag keen: true, from blade (game.json:2)." in lines
    assert "tag bent: true, set in play." in lines
    assert "Gulls" in session.send("inspect far isle").text


def test_teleport_and_spawn_are_undone_like_any_turn(session):
    assert [session.send("teleport to isle").text.count("Gulls") for _ in range(2)] == [1, 1]
    assert session.send("spawn dirk").text == "A dirk appears."
    assert [thing.place.name for thing in session.world.find("dirk")] == ["Forge", "Far Isle"]
    session.send("undo. undo")
    assert (len(session.world.find("dirk")), session.player.place.name) == (1, "Forge")


def test_messages_are_found_by_their_words(session):
    assert session.send("messages tracing on").text == "author_trace.on: Tracing is on."


def test_a_player_has_none_of_it_even_through_a_pack(path):
    game = Game(path, {"rules": {"on": "take", "instead": {"author_teleport": "Far Isle"}}})
    assert not game.send("teleport to isle").ok
    assert game.send("take dirk").refusal == "game_is_in_authors_mode"


def test_a_packs_verb_keeps_its_word(path):
    path.write_text(json.dumps({**json.loads(PACK), "verbs": {"reload": {"syntax": "", "do": "Click"}}}))
    session = Session([path], author=True)
    session.begin()
    assert session.send("reload").text == Game(path).send("reload").text == "Click."
    assert session.send("@reload").text.endswith("The packs are reloaded.")
