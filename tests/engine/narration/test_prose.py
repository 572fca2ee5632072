"""Composing is tried on templates that no listener has, since it must work from their structure."""

import pytest

from questbus import Game
from questbus.engine.narration import Narrator, Phrase
from questbus.engine.narration.prose import Composer, Told
from questbus.engine.narration.prose.passages import PASSAGES
from questbus.engine.narration.styles import plain

THINGS = ["Ann", "Bo", "Kit", "ruby", "brick wall", "axe", {"nail": 3}, {"wolf": 2}]
PACK = {
    "pack": {"format": 2, "player": "Ann"},
    "locations": {"Hall": {"contains": THINGS, "exits": {"north": {"to": "Lane", "minutes": 5}}}, "Lane": {}},
    "characters": {"Ann": {"level": 9}, "Bo": {"pronoun": "he"}, "Kit": {}, "wolf": {"peaceful": True}},
}


@pytest.fixture(scope="module")
def compose():
    game = Game(PACK)
    world, ann = game.player.world, game.player
    roles = {one.name.split()[-1].lower(): one for one in reversed(ann.parent.contents)}
    roles |= {f"{name}{at}": one for name in ("nail", "wolf") for at, one in enumerate(game.find(name))}

    def run(*templates):
        narrator, lines = Narrator(world), []
        for template in templates:
            trace, phrase = [], Phrase(template.removeprefix("+"), roles)
            told = Told(narrator.tell(phrase, ann, None, trace))
            told.source = phrase, None, trace, 0, template.startswith("+")
            lines.append((ann, told))
        return plain("\n".join(text for _, text in Composer(world, narrator).compose(lines, [])))

    return run


@pytest.mark.parametrize(
    ("templates", "expected"),
    [
        (["{ann} [buff] {nail0}", "{ann} [buff] {nail1}", "{ann} [buff] {ruby}"], "You buff two nails and the ruby."),
        (["{ruby} [hum]", "{axe} [hum]"], "The ruby and the axe hum."),
        (["{ruby} hums", "{axe} hums"], "The ruby hums. The axe hums."),
        (["{bo} [cough]", "{bo} [cough]"], "Bo coughs twice."),
        (["{ann} [buy] {nail0} for 2 gold", "{ann} [buy] {nail1} for 2 gold"], "You buy two nails for 2 gold each."),
        (["{ann} [lift] {ruby}", "You buff {ruby}."], "You lift the ruby and buff it."),
        (["{ann} [rub] {ruby}", "{ruby} [glow]"], "You rub the ruby, which glows."),
        (
            ["{ann} [hit] {wall} with {axe}", "{wall} [fall]"],
            "You hit the brick wall with the axe, and the wall falls.",
        ),
        (["{ann} [nod]", "+{bo} [yawn]", "+{bo:s} eyes close"], "You nod.\nBo yawns. His eyes close."),
        (["{kit} [yawn]", "{kit:s} eyes close"], "Kit yawns. Kit's eyes close."),
        (["{bo} [kick] {kit}", "{bo:s} hat falls"], "Bo kicks Kit. Bo's hat falls."),
        (["{wolf0} [howl]", "{wolf1} [bark]"], "One wolf howls. Another wolf barks."),
        (['{bo} [say] "it is"', '{bo} [say] "it is"'], 'Bo says "it is". Bo says "it is".'),
        (["{ann} [nod]", "Next: go on", "1. yes", "2. no"], "You nod.\nNext: go on.\n1. yes.\n2. no."),
        (["{bo} [bleed] (3 left)", "{bo} [bleed] (2 left)"], "Bo bleeds (3 left), then bleeds (2 left)."),
    ],
)
def test_reports_are_composed(compose, templates, expected):
    assert compose(*templates) == expected


def test_numbers_gives_every_line_and_neither_touches_chance():
    games = [Game(PACK, seed=3), Game(PACK, seed=3)]
    games[1].send("numbers")
    prose, lines = ([game.send(line).text for line in ["take nails", *["attack Bo"] * 4]] for game in games)
    assert (prose[0], lines[0]) == ("You take three nails.", "\n".join(["You take the nail."] * 3))
    games[1].send("prose")
    assert games[0].state() == games[1].state()


def test_a_repeated_deed_is_varied_but_not_after_undo():
    game = Game(PACK, {"verbs": {"preen": {"syntax": "{item}", "otherwise": "{actor} [preen] {item}"}}})
    first, second = game.send("preen ruby").text, game.send("preen ruby").text
    assert first == "You preen the ruby."
    assert second in ("You preen the ruby again.", "Once more you preen the ruby.")
    game.send("undo")
    assert game.send("preen ruby").text == first


def test_each_viewer_of_a_shared_game_gets_prose():
    game = Game(PACK, shared=True)
    game.join("Cy"), game.join("Di"), game.heard("Di")
    game.send("take nails", player="Cy")
    assert "Cy takes three nails." in game.heard("Di")
    game.send("say the Nail, the nail", player="Cy")
    assert '"the Nail, the nail' in game.heard("Di")


def test_every_passage_names_real_messages():
    world = Game(PACK).player.world
    names = {name for one in world[PASSAGES].values() for step in one.of for name in step.rstrip("?*+").split("|")}
    assert names - set(world.vocabulary.messages) == set()


def told(lines, contains, **more):
    game = Game({"pack": {"format": 2}, "locations": {"Hall": {"contains": contains}}, **more})
    return [game.send(line).text for line in lines.split("|")][-1]


def test_a_running_total_is_told_once():
    favours = [{"favour": {"actor": "actor", "guild": "Owls", "amount": amount}} for amount in (3, 4)]
    text = told("hoot", [], guilds={"Owls": {}}, verbs={"hoot": {"syntax": "", "do": favours}})
    assert text == "Your standing with Owls rises to 7."


def test_the_steps_to_a_sleep_are_told_before_it():
    assert told("sleep", "bed").startswith("You settle on the bed")


def test_a_fire_that_is_watched_burns_on():
    assert "The desk burns on." in told("burn desk|wait 1 minute|wait 2 minutes", ["desk", "torch"])
