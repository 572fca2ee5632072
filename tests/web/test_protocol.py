"""The game's side of the protocol, with no browser."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from questbus import Game, PackError
from questbus.engine.frontends.playing import Playing
from questbus.engine.frontends.web import protocol as say
from questbus.engine.frontends.web.inpage import PACK_LIST, InPage
from questbus.engine.frontends.web.page import CLIENT, served_files
from questbus.engine.frontends.web.solo import Solo
from questbus.engine.frontends.web.view import SeatView
from questbus.engine.game.session import Session

HOUSE = {
    "pack": {"name": "House"},
    "locations": {
        "Hall": {
            "description": "A clock ticks.",
            "scenery": {"clock": "It is slow."},
            "contains": ["apple", "chest", "key", "Bo"],
            "exits": {"north": "Study", "down": "Cellar"},
        },
        "Study": {"exits": {"east": "Vault"}},
        "Cellar": {"dark": True, "contains": "rat trap"},
        "Vault": {},
    },
    "things": {
        "apple": {"edible": True},
        "chest": {"is": "container", "closed": True, "openable": True, "contains": "ruby"},
        "key": {"hidden": True},
    },
    "characters": {"Bo": {}},
}


class Client:
    def __init__(self, *packs, author=False):
        self.solo, self.state = Solo(Playing(Session(packs, author=author)), author=author), {}
        self.first = self.send("hello", protocol=say.VERSION)

    def send(self, kind, **keys):
        replies = json.loads(say.encode(self.solo.receive(say.decode(json.dumps({"type": kind, **keys})))))
        for reply in replies:
            self.state |= reply if reply["type"] == "state" else {}
        return replies

    def play(self, line):
        return "\n".join("".join(span[0] for span in row["spans"]) for row in self.send("line", text=line)[0]["rows"])

    def verbs(self, name):
        return {one["label"]: one for one in self.send("askVerbs", id=1, name=name)[0]["actions"]}


@pytest.fixture
def house():
    return Client(HOUSE)


def test_the_client_and_the_docs_name_every_message_and_the_version():
    script, docs = (
        (CLIENT / "protocol.js").read_text(),
        (Path(__file__).parents[2] / "docs/web-protocol.md").read_text(),
    )
    tags = {kind.__struct_config__.tag for kind in (*get_args(say.Request), *get_args(say.Reply))}
    assert set(re.findall(r'type: "(\w+)"', script)) == set(re.findall(r"^\| `(\w+)`", docs, re.MULTILINE)) == tags
    assert f"VERSION = {say.VERSION};" in script
    assert f"LARGEST_SAVE = {say.LARGEST_SAVE:_};" in script


@pytest.mark.parametrize(
    "frame", ["", "[]", '{"type": "line"}', '{"type": "x"}', b"\xff", '{"type": "hello", "protocol": 2}', "[" * 9999]
)
def test_a_message_that_cannot_be_read_is_refused(frame):
    with pytest.raises(say.ProtocolError):
        say.decode(frame)


def test_only_what_changed_is_sent(house):
    assert [reply["type"] for reply in house.send("line", text="x apple")] == ["told"]
    assert set(house.send("line", text="take apple")[1]) == {"type", "here", "pack"}


def test_a_client_that_comes_back_gets_what_it_missed(house):
    house.play("take apple")
    missed = house.send("hello", protocol=1, token=house.first[0]["token"], seen=1)
    assert [reply.get("said") for reply in missed if reply["type"] == "told"] == ["take apple"]
    assert len(house.send("hello", protocol=1, token="another run's", seen=9)) == len(missed) + 1


def test_nothing_is_sent_that_the_player_does_not_know(house):
    sent = [house.first, house.send("complete", id=1, text="take "), house.send("line", text="down")]
    assert re.findall("ruby|key|Study|Vault|rat trap", json.dumps(sent)) == []
    house.play("up")
    assert house.verbs("ruby") == house.verbs("key") == {}


def test_the_map_grows_keeps_its_shape_and_walks(house):
    house.play("n. e")
    cells = {place["name"]: (place["x"], place["y"]) for place in house.state["map"]}
    assert cells == {"Vault": (1, 0), "Study": (0, 0), "Hall": (0, 1)}
    house.play(house.state["map"][-1]["line"])
    assert house.state["here"]["place"] == "Hall"
    assert {place["name"]: (place["x"], place["y"]) for place in house.state["map"]} == cells
    assert ["down", None] in house.state["map"][0]["ways"]


def test_an_author_sees_the_whole_map_and_can_go_anywhere():
    author = Client(HOUSE, author=True)
    author.play(next(place["line"] for place in author.state["map"] if place["name"] == "Vault"))
    assert (author.state["here"]["place"], len(author.state["map"])) == ("Vault", 4)


def test_panels_show_only_in_a_game_that_uses_them():
    bare, rich = Client({"locations": {"Cell": {}}}).state, Client("emberwick").state
    assert [bare[part] for part in ("stats", "gear", "pack", "journal", "map")] == [[], [], None, [], []]
    assert (len(rich["gear"]), rich["stats"][0]["label"], rich["journal"][0]["status"]) == (14, "Health", "open")


def test_a_packs_own_stats_are_bars_and_its_questions_are_buttons():
    question = {
        "question": {"say": "Open it?", "choices": {"Yes": {"add": {"actor.nerve": -3}}, "No": "You leave it."}}
    }
    client = Client(
        {
            "stats": {"nerve": {"least": -5, "most": 10}},
            "locations": {"Cell": {"contains": "box"}},
            "things": {"box": {"rules": {"on": "push", "instead": question}}},
        }
    )
    client.play(client.verbs("box")["Push"]["line"])
    assert [choice["label"] for choice in client.state["choices"]] == ["Yes", "No"]
    client.play(client.state["choices"][0]["line"])
    assert client.state["stats"] == [{"label": "Nerve", "value": 7, "most": 10, "least": -5}]
    assert client.state["choices"] == []


def test_verbs_suit_the_thing_and_its_state(house):
    def first(name):
        return {label for label, action in house.verbs(name).items() if "group" not in action}

    assert {"Take", "Eat", "Examine"} <= first("apple")
    assert {"Take", "Eat", "Close"}.isdisjoint(first("Bo") | first("clock"))
    assert "Talk to" in first("Bo")
    house.play(house.verbs("chest")["Open"]["line"])
    assert first("chest") & {"Open", "Close"} == {"Close"}
    house.play("take apple")
    house.play(house.verbs("apple")["Put in…"]["line"])
    assert "You put the apple in the chest." in house.play(house.state["choices"][0]["line"])


def test_scenery_menus_and_suggested_lines_are_marked(house):
    assert ["clock", "mention"] in [span for row in house.first[1]["rows"] for span in row["spans"]]
    assert [row.get("kind") for row in house.send("line", text="take")[0]["rows"]][:2] == [None, "menu"]
    house.play("save one")
    spans = house.send("line", text="save one")[0]["rows"][0]["spans"]
    assert [text for text, style in spans if style == "command"] == ["save one anyway"]


def test_each_seat_has_its_own_view():
    session = Session([HOUSE])
    session.begin()
    own, other = SeatView(session), SeatView(session, session.character("Bo"))
    session.send("take apple", "Bo")
    assert (own.changes()[0].pack, other.changes()[0].pack) == (None, [say.Thing("apple")])
    session.reload()
    assert other.catch_up()[0].who == "Bo"


def test_a_save_goes_to_the_terminal_and_comes_back(house, tmp_path):
    house.play("take apple")
    [file] = house.solo.receive(say.Export(1))
    (path := tmp_path / file.name).write_bytes(file.data)
    with Game(HOUSE, save=path) as game:
        assert game.send("eat apple").ok
        game.send("north")
    for name in ("my game 1", "my game 1 2"):
        assert house.solo.receive(say.Import(2, "My Game (1).save", path.read_bytes()))[-1].saves[-1][0] == name
    house.play("load my game 1 anyway")
    assert (house.state["here"]["place"], house.state["pack"]) == ("Study", None)


def test_a_file_that_is_no_save_of_this_game_is_refused(house):
    [ours], [other] = (one.solo.receive(say.Export(1)) for one in (house, Client("cloak")))
    causes = {b"": "empty", b"hello" * 50: "not a questbus save", ours.data[:2000]: "damaged", other.data: "another"}
    for data, cause in causes.items():
        assert cause in house.solo.receive(say.Import(1, "x.save", data))[0].text
    assert house.send("askSaves", id=1)[0]["saves"] == []
    assert house.send("export", id=1, name="../x")[0]["type"] == "failed"


def test_a_damaged_save_in_a_page_is_set_aside(tmp_path):
    (tmp_path / "house.json").write_text(json.dumps(HOUSE))
    (tmp_path / PACK_LIST).write_text('["house.json"]')
    (saves := tmp_path / "saves").mkdir()
    (saves / "autosave.save").write_bytes(b"spoilt")
    replies, changed = InPage(str(tmp_path), str(saves)).receive('{"type": "hello", "protocol": 1}')
    assert "this is a new game" in replies
    assert dict(changed)["set aside 1.save"] == b"spoilt"


def dressed(folder, **header):
    folder.mkdir(exist_ok=True)
    (folder / "game.json").write_text(json.dumps({"pack": header, "locations": {"Cell": {}}}))
    return served_files(Session([folder]).loaded)["/"].body.decode()


def test_a_pack_dresses_the_page_and_its_words_stay_text(tmp_path):
    (tmp_path / "art.png").write_bytes(b"\x89PNG\r\n")
    html = dressed(tmp_path, name="</title>{{tail}}<b>", author="</script><b>", cover="art.png", colours="0A5")
    assert "<b>" not in html
    game = json.loads(re.search(r'application/json">(.*?)</script>', html)[1])
    assert (game["author"], game["colours"]) == ("</script><b>", {"accent": "#0a5"})
    assert game["cover"].startswith("data:image/png;base64,")


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({"cover": "../secret.png"}, "outside the pack's folder"),
        ({"cover": "gone.png"}, "is not a file"),
        ({"cover": "game.json"}, "is not a PNG"),
        ({"colours": "red; background: url(x)"}, "a colour such as"),
    ],
)
def test_a_bad_cover_or_colour_is_a_fault_with_its_place(tmp_path, header, cause):
    (tmp_path / "secret.png").write_bytes(b"\x89PNG\r\n")
    with pytest.raises(PackError, match=rf"game.json:1:\d+: .*{cause}"):
        dressed(tmp_path / "pack", **header)
