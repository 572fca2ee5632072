"""Words that the engine or a plug-in gains never take over a name that a pack uses."""

from types import SimpleNamespace

import pytest

from questbus import Game
from questbus.engine.bus import Action, Listener, Outcome, Report, effect
from questbus.engine.discovery import catalogue
from questbus.engine.parsing import Command, Things
from questbus.engine.world import Character, Entity, Field, Query, Relation, reserved
from questbus.engine.world.shapes import Whole


class BurnishEvent(Action, frozen=True):
    thing: Entity


class GleamEvent(Outcome, frozen=True):
    actor: Character


class BurnishCommand(Command):
    keyword, aliases, phrasings = "Burnish", ("zap",), ("make {thing} gleam",)
    syntax, slots, event = ("{thing}",), {"thing": Things()}, BurnishEvent


class Burnish(Listener):
    gleams = Report(GleamEvent, "The plug-in answers")

    @effect
    def burnish(self, event: BurnishEvent) -> None:
        self.post(GleamEvent(event.actor))


@pytest.fixture(scope="module")
def with_plug_in():
    gained = SimpleNamespace(
        **{one.__name__: one for one in (BurnishEvent, GleamEvent, BurnishCommand, Burnish)},
        SHEEN=Query("sheen", lambda _: 99, ""),
        POLISH=Field("polish_level", 7, Whole(0, 9), ""),
        BESIDE=Relation("beside", lambda *_: True, ""),
    )
    return catalogue.Catalogue([*(one for name in catalogue._OWN for one in catalogue.modules_of(name)), gained])


@pytest.fixture
def say(with_plug_in, monkeypatch):
    monkeypatch.setattr("questbus.engine.game.session.discover", lambda: with_plug_in)

    def say(*lines, **sections):
        game = Game({"locations": {"Cell": {"contains": ["lamp", "cup"]}}, **sections})
        return [game.send(line).text for line in lines][-1]

    return say


def test_with_no_clash_the_plug_in_answers(say):
    assert say("burnish lamp") == say("zap lamp") == "The plug-in answers."
    assert say("x lamp", things={"lamp": "{self.sheen} {self.polish_level}"}) == "99 7."


@pytest.mark.parametrize(
    ("verbs", "line"),
    [
        ({"burnish": "Mine"}, "burnish lamp"),
        ({"burnish": {"syntax": "", "do": "Mine"}}, "burnish"),
        ({"zap": "Mine"}, "zap lamp"),
        ({"gleam": "Mine"}, "gleam lamp"),
        ({"fry": {"aliases": "zap", "do": "Mine"}}, "zap lamp"),
        ({"fry": {"aliases": "burnish", "do": "Mine"}}, "burnish lamp"),
        ({"fry": {"phrasings": "make {item} gleam", "do": "Mine"}}, "make lamp gleam"),
        ({"perch": {"phrasings": "sit on {item}", "do": "Mine"}}, "sit on lamp"),
    ],
)
def test_a_packs_verb_wins(say, verbs, line):
    assert say(line, verbs=verbs) == "Mine."


def test_rules_and_effects_mean_the_packs_verb(say):
    things = {"lamp": {"rules": {"on": "burnish", "instead": "{item} is mine"}}}
    verbs = {"burnish": {}, "fry": {"do": {"burnish": "item"}}}
    assert say("fry lamp", things=things, verbs=verbs) == "The lamp is mine."


def test_a_pack_can_still_give_a_command_more_words(say):
    assert say("buff lamp", verbs={"burnish": {"aliases": "buff"}}) == "The plug-in answers."


@pytest.mark.parametrize("name", ["sheen", "polish_level"])
def test_a_packs_variable_wins(say, name):
    verbs = {"fry": {"do": [{"add": {f"item.{name}": 20}}, f"{{item.{name}}}"]}}
    things = {"lamp": {"variables": {name: 1}}}
    assert say("fry lamp", verbs=verbs, things=things) == "21."
    assert say("fry cup", verbs=verbs, things=things) == "20."


@pytest.mark.parametrize(
    ("name", "sections"),
    [
        ("sheen", {"things": {"lamp": {"tags": "sheen"}}}),
        ("sheen", {"kinds": {"sheen": {}}, "things": {"lamp": {"is": "sheen"}}}),
        ("beside cup", {"things": {"lamp": {"tags": "beside cup"}}}),
    ],
)
def test_a_packs_tag_or_kind_wins(say, name, sections):
    verbs = {"fry": {"do": {"if": f"item is {name}", "say": "Yes", "else": "No"}}}
    assert [say(f"fry {one}", verbs=verbs, **sections) for one in ("lamp", "cup")] == ["Yes.", "No."]


@pytest.mark.parametrize("syntax", ["{victim}", ""])
def test_any_stock_verb_of_the_library_can_be_given_other_slots(syntax):
    pack = {"pack": {"format": 2}, "locations": {"Cell": {"contains": ["wand", "scroll", "cup"]}}}
    names = [one.name for one in Game(pack).player.world.section("verbs") if one.get("stock")]
    verbs = {name: {"syntax": syntax, "do": "Mine"} for name in names if name not in reserved.KEYWORDS}
    game = Game(pack | {"verbs": verbs})
    assert {game.send(f"{verb} {'wand' * bool(syntax)}").text for verb in ("zap", "wave")} == {"Mine."}
