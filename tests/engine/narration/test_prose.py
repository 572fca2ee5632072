"""Composing is tried on templates that no listener has, since it must work from their structure."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

from questbus import Game
from questbus.engine.narration import Narrator, Phrase
from questbus.engine.narration.prose import Composer, Told
from questbus.engine.narration.prose.passages import PASSAGES
from questbus.engine.narration.styles import plain
from questbus.engine.systems.combat.health import health

THINGS = ["Ann", "Bo", "Kit", "cook", "ruby", "brick wall", "axe", {"nail": 3}, {"wolf": 2}, {"hen": 3}]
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
    roles |= {f"{name}{at}": one for name in ("nail", "wolf", "hen") for at, one in enumerate(game.find(name))}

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
        (["{wolf0} [howl]", "{wolf1} [bark]"], "One wolf howls. The other wolf barks."),
        (
            ["{nail0} [hum]", "{nail1} [ring]", "{nail2} [fall]"],
            "One nail hums. Another nail rings. A third nail falls.",
        ),
        (["{hen0} [peck]", "{hen1} [cluck]", "{hen2} [cluck]"], "One hen pecks. Two other hens cluck."),
        (["{wolf0} [howl]", "{wolf1} [howl]", "+{wolf0:s} ears rise"], "Two wolves howl. One wolf's ears rise."),
        (["{cook} [nod], and [grin]", "{cook} [hum] to {cook}"], "The cook nods, and grins. They hum to themselves."),
        (["{cook} [nod] to {bo}, and [grin]", "{cook} [hum]"], "The cook nods to Bo, and grins. The cook hums."),
        (["{bo} [glare] at {ann}", "{bo} [take] aim at {ann}"], "Bo glares at you and takes aim."),
        (["{bo} [glare] at {ann}", "{bo} [take] aim at {kit}"], "Bo glares at you and takes aim at Kit."),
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
    files = ("core/elements.json", "standard/world-force.json", "standard/world-draughts.json")
    texts = "".join((Path(__file__).parents[3] / "content" / one).read_text() for one in files)
    assert {one for one in names - set(world.vocabulary.messages) if f'"{one}"' not in texts} == set()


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
    assert "Smoke pours from the desk" in told("burn desk|wait 1 minute|wait 2 minutes", ["desk", "torch"])


@pytest.mark.parametrize(
    ("lines", "contains", "expected"),
    [
        ("drink cocoa", ["mug of cocoa"], "You drink some cocoa from the mug."),
        ("open chest", ["locked sea chest"], "The sea chest is locked."),
        ("look", [{"cow": 2}], "Two cows are here."),
        ("light candle", ["candle", "torch"], "You light the candle with the torch."),
        ("light candle", ["candle", "fireplace"], "You light the candle at the fireplace."),
        ("burn rug", ["rug", "torch"], "You hold the torch to the rug until it catches fire."),
        ("burn hay|wait 1 minute", ["hay", "cart", "ladder", "torch"], "finds the cart, and then the ladder."),
        ("burn rug|pour bucket on rug", ["rug", "torch", "bucket of water"], "the rug with water from the bucket, and"),
        ("burn rug", ["rug", "torch", "innkeeper", "jug of water"], "Your bounty rises by 20 gold. They douse the rug"),
    ],
)
def test_named_things_read_as_prose(lines, contains, expected):
    assert expected in told(lines, contains)


def test_a_cry_is_joined_to_the_deed_before_it():
    game = Game({"pack": {"format": 2}, "locations": {"Hall": {"contains": ["old woman", "gold ring"]}}})
    world, me = game.player.world, game.player
    narrator, roles, lines = Narrator(world), {"she": game.find("old woman")[0]}, []
    for template in ("{she} [jump]", '{she} [cry] "Thief!" Nobody comes', "{she} [sigh]"):
        trace, phrase = [], Phrase(template, roles, "plug_in.message")
        line = Told(narrator.tell(phrase, me, None, trace))
        line.source = phrase, None, trace, 0, 0
        lines.append((me, line))
    ((_, text),) = Composer(world, narrator).compose(lines, [])
    assert plain(text) == 'The old woman jumps and cries "Thief!" Nobody comes. She sighs.'


def test_a_journey_is_one_sentence_and_plain_places_take_an_article():
    names = ["Hut", "Old Bridge", "Fellside", "Village"]
    places = {one: {"exits": {"north": {"to": to, "minutes": 10}}} for one, to in pairwise(names)}
    places["Village"] = {"contains": "horse"}
    game = Game({"pack": {"format": 2}, "locations": places, "characters": {"Ann": {"contains": "apple"}}})
    for _ in range(3):
        game.send("north")
    first = game.send("go to hut").text.split("\n")[0]
    assert all(words in first for words in ("the hut", "through Fellside and over the old bridge", "half an hour"))
    assert first.count(".") == 1


def test_news_on_the_way_does_not_cut_a_journey_in_two():
    names = ["Castle", "Moor", "Heath", "Village"]
    places = {one: {"exits": {"north": {"to": to, "minutes": 160}}} for one, to in pairwise(names)}
    game = Game({"pack": {"format": 2}, "locations": {**places, "Village": {}}})
    for _ in range(3):
        game.send("north")
    text = game.send("go to castle").text
    assert all(words in text for words in ("across the heath and the moor", "eight hours", "Night falls."))


def test_a_passage_may_have_a_condition():
    passage = {"of": "take.taken", "if": "item is food", "say": "{actor} [snaffle] {item}"}
    settings = {"passages": {"greed": passage}}
    assert told("take apple", ["apple"], settings=settings) == "You snaffle the apple."
    assert told("take axe", ["axe"], settings=settings) == "You take the axe."


def fight(foe, line, times, **hero):
    locations = {"Hall": {"contains": ["Ann", foe]}}
    pack = {"pack": {"format": 2, "player": "Ann"}, "locations": locations, "characters": {"Ann": hero}}
    game = Game(pack)
    return "\n".join(game.send(line).text for _ in range(times))


def test_a_move_is_taught_twice_and_its_sign_varies():
    text = fight("wolf", "wait 1 minute", 20, health=500)
    assert text.count("(try to block).") == 2
    assert all(sign in text for sign in ("crouches to spring", "ready to spring", "another leap"))


def test_a_poor_sort_of_blow_is_remarked_on_once():
    assert fight("armed skeleton", "stab skeleton", 8, health=500, contains="dagger").count("little harm") == 1


def test_a_long_way_names_three_of_its_places_and_rounds_its_time():
    names = ["Hut", "Moor", "Forest", "Stone Bridge", "Coast Road", "Meadow", "Village"]
    places = {one: {"exits": {"north": {"to": to, "minutes": 31}}} for one, to in pairwise(names)}
    game = Game({"pack": {"format": 2}, "locations": {**places, "Village": {}}})
    legs = [game.send("north").text.split("\n")[0] for _ in places]
    assert "the moor" in legs[1]
    assert len({one.split()[1] for one in legs}) > 2
    told = game.send("go to hut").text.split("\n")[0]
    assert "across the meadow, over the stone bridge and across the moor" in told
    assert "about three hours" in told


def test_one_who_waits_a_minute_is_told_only_the_news():
    assert told("burn desk|z", ["desk", "stool", "torch"]) == "The stool catches fire."
    assert told("wait", []).startswith("You wait a minute.")
    assert "You" in told("z|z", [])


@pytest.mark.parametrize(
    ("weapon", "words"),
    [
        ("axe", "bites into|open a cut|across|deep wound|deep into|tear an"),
        ("spear", "sinks into|lunge|deep wound|deep into|tear an"),
    ],
)
def test_a_blow_is_worded_by_its_weapon(weapon, words):
    ox = {"ox": {"is": "livestock", "health": 30, "meek": False}}
    game = Game({"pack": {"format": 2}, "locations": {"Hall": {"contains": [weapon, "ox"]}}, "characters": ox}, seed=1)
    fight = " ".join(game.send(line).text for line in (f"take {weapon}", *["attack ox"] * 4))
    assert re.search(words, fight)


def test_the_health_told_after_a_wound_is_what_is_left():
    """A wound to the chest takes more than the blow did."""
    hall, cast = {"contains": ["axe", "highwayman"]}, {"Ann": {"level": 6}}
    game = Game({"pack": {"format": 2, "player": "Ann"}, "locations": {"Hall": hall}, "characters": cast}, seed=1)
    text, (foe,) = game.send("attack highwayman with axe").text, game.find("highwayman")
    assert "wound in the chest" in text and f"damage, {health(foe)} left)" in text


def test_a_journey_tells_a_sight_as_a_clause_and_its_news_before_the_arrival():
    names = ["Farm", "Oak Wood", "Marsh", "Mill"]
    places = {one: {"exits": {"north": {"to": to, "minutes": 45}}} for one, to in pairwise(names)}
    places["Oak Wood"]["description"] = "Acorns crack underfoot."
    game = Game({"pack": {"format": 2}, "locations": {**places, "Mill": {}}}, seed=1)
    text = [game.send(line).text for line in ("n", "n", "n", "go to farm", "go to mill")][-1].split("\n")[0]
    assert "Oak Wood, where acorns crack underfoot" in text
    assert text.index("The mud sucks") < text.index("the mill")


def test_two_long_walks_in_a_row_are_not_told_alike():
    ways = {"Village": {"to": "Moor", "minutes": 30}, "Moor": {"to": "Abbey", "minutes": 40}}
    places = {name: {"exits": {"north": way}} for name, way in ways.items()}
    game = Game({"pack": {"format": 2}, "locations": {**places, "Abbey": {}}})
    assert ["falls behind" in game.send("north").text for _ in ways] == [True, False]
