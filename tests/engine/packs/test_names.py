"""Names in format 2. Few games are loaded, each with many names, since loading is what takes the time."""

import random

import pytest

from questbus import Character, Game, PackError
from questbus.engine.cli import main
from questbus.engine.discovery.catalogue import discover
from questbus.engine.packs.formatting import format_pack
from questbus.engine.packs.loading import load
from questbus.engine.packs.naming import glossary
from questbus.engine.packs.naming.phrases import split
from questbus.engine.systems.combat.health import HEALTH, health
from questbus.engine.systems.matter.liquids import main_liquid
from questbus.engine.systems.matter.properties import weight_of
from questbus.engine.systems.trade.worth import value_of

# What each is, and after a minus what it is not.
READINGS = {
    "apple tree": "tree -edible",
    "hat stand": "stand -hat",
    "The Rusty Swords": "sword rusty",
    "a pile of old bones": "bone",
    "king's golden goblet": "cup gold -character",
    "some bread crumbs on the floor": "edible -fixed",
    "torch hanging on the wall": "torch",
    "coat of arms": "ornament -clothing",
    "old, dusty book": "book",
    "black and white cat": "cat",
    "moss covered rock": "rock",
    "built-in shelves": "shelf",
    "glasses of wine": "cup",
    "table and chairs": "table",
    "oaken shield": "shield wood",
    "ring of silver": "ring silver",
    "iron-bound chest": "chest wood -iron",
    "silver gown": "cloth -silver",
    "golden apple": "edible -gold",
    "toy horse": "toy -character",
    "stone lion": "statue -character",
    "statue of a bear": "statue -character",
    "roast boar": "edible cooked -character",
    "dead rat": "dead -character",
    "dead soldier": "dead character",
    "pair of boots": "shoes",
    "pack of wolves": "wolf character",
    "rice ball": "edible",
    "spice rack": "shelf -edible",
    "unlit torch": "torch -burning",
    "King Osric": "king",
    "horse florp": "oddment -character",
    "lanturn": "lamp",
    "sheild": "shield",
    "tuffet": "chair",
    "icemattock": "pickaxe",
    "carpit": "rug",
    "Dr Lindqvist": "person",
    "Mary": "person",
    "Mary's hat": "hat",
    "desk with drawers": "container supporter",
    "undercloak": "cloak",
    "torches line the walls": "torch",
    "bow & arrows": "bow",
    "horn of mead": "cup",
    "iron cooking spoon": "iron",
    "steel waiting bench": "steel -flammable",
    "snow shovel": "shovel -snow",
    "snow wall": "snow",
    "wooden duck": "figurine",
    "fluorescent ceiling light": "fixed",
    "box of matches": "kindles",
    "gaurd": "guard character",
    "ear defenders": "clothing -character",
    "beam of light": "fixed -flammable",
    "ball of fire": "burning -toy",
    "fuse box": "container fixed",
    "rusty table": "iron",
    "wooden toy soldier": "toy",
    "Torches lining the walls": "torch",
    "tapestry depicting battles": "hanging",
    "sword stuck in a stone": "sword",
    "a peice of cheese": "edible",
    "truck door": "door steel -flammable",
    "coolant pipe": "fixed -flammable",
    "handheld radar": "gadget -fixed",
    "leather sofa": "sofa flammable",
    "price": "oddment -prize",
}
HELD = {"jug of milk": "milk", "beer keg": "beer", "empty wine bottle": None, "wine-filled goblet": "wine"}
HELD |= {"bowl of porrige": "porridge", "mug of glorp": "beverage", "goblet of gold": None}


def pack(*names, **more):
    return {"pack": {"format": 2}, "locations": {"Room": {"contains": list(names)}}, **more}


def world_of(*packs):
    return load(packs, discover().vocabulary()).world


def one(world, name):
    return world.find(name)[0]


@pytest.fixture(scope="module")
def read():
    return world_of(pack(*READINGS, *HELD, "velvet couch", "couch", "apple", "few apples", "tiny apple"))


@pytest.mark.parametrize("name", READINGS)
def test_a_name_is_read(read, name):
    wanted = READINGS[name].split()
    assert ["-" * (not one(read, name).matches(word.lstrip("-"))) + word.lstrip("-") for word in wanted] == wanted


def test_vessels_hold_what_they_are_named_for(read):
    held = {name: main_liquid(one(read, name)) for name in HELD}
    assert {name: liquid and liquid.name for name, liquid in held.items()} == HELD


def test_counts_sizes_and_materials_change_weight_and_value(read):
    apple, three, tiny = (one(read, name) for name in ("apple", "few apples", "tiny apple"))
    assert weight_of(tiny) < weight_of(apple) == pytest.approx(weight_of(three) / 3)
    assert weight_of(one(read, "velvet couch")) == weight_of(one(read, "couch"))
    assert value_of(one(read, "king's golden goblet")) > 10 * value_of(one(read, "jug of milk"))


def test_a_number_makes_so_many():
    several = {"three red apples": ("red apple", 3), "2 jugs of milk": ("jug of milk", 2), "two sheep": ("sheep", 2)}
    several |= {"a dozen eggs": ("egg", 12), "two pairs of boots": ("pair of boots", 2), "two zarfs": ("zarf", 2)}
    whole = ("two handed sword", "20 gold", "Seven Sisters", "three pillars", "two coins")
    old = {"locations": {"Cellar": {"contains": "three pears"}}}
    world = world_of(pack(*several, *whole, "sword", things={"zarf": {}, "two coins": "Stuck together"}), old)
    assert [len(world.find(name)) for name, _ in several.values()] == [count for _, count in several.values()]
    assert [len(world.find(name)) for name in (*whole, "three pears")] == [1] * 6
    assert weight_of(one(world, "two handed sword")) == weight_of(one(world, "sword"))


def test_whatever_is_worn_can_be():
    worn = ["florp", "feather boa", "wooden shield", "sword", "hat"]
    world = world_of(pack("Bo", characters={"Bo": {"wears": worn}}))
    assert {thing.name for thing in one(world, "Bo").gear if thing} == set(worn)


def test_what_creatures_do_suits_their_names():
    game = Game(pack("sleeping dog", "fireplace", "stick", "ghost", "crow", "hen", "moth"))
    assert [game.send(f"take {name}").ok for name in ("crow", "moth", "hen")] == [False, False, True]
    assert "passes through" in game.send("take ghost").text
    assert "The dog, the crow and the moth shy away" in game.send("light stick").text


def test_the_author_has_the_last_word():
    things = {
        "table": {"portable": True},
        "apple": {"edible": False},
        "oak chair": {"material": "iron", "weight": 3},
        "rat": {"is": "thing"},
        "goldfish": {"portable": True},
        "baker": {"contains": "pebble"},
        "sign": "Keep out",
    }
    game = Game(pack(*things, things=things))
    assert [game.send(f"take {name}").ok for name in ("table", "rat", "goldfish")] == [True] * 3
    assert not game.send("eat apple").ok
    assert not one(game, "oak chair").has("flammable")
    assert weight_of(one(game, "oak chair")) == 3
    assert [thing.name for thing in one(game, "baker").contents] == ["pebble"]
    assert "Keep out" in game.send("read sign").text


def test_a_guessed_rule_forestalls_none_of_the_authors():
    things = {"bell": {"rules": {"on": "pull", "after": {"score": 1}}}, "light switch": {}}
    things["book"] = {"openable": True, "closed": True, "rules": {"on": "open", "after": {"score": 1}}}
    game = Game(pack(*things, "ceiling light", things=things))
    game.send("pull bell. open book")
    assert game.score == 2
    assert one(game, "ceiling light").has("glowing")
    game.send("push switch")
    assert not one(game, "ceiling light").has("glowing")


def test_format_1_names_stay_plain_beside_format_2():
    old = {"kinds": {"fruit": {"fixed": True}}, "locations": {"Cellar": {"contains": ["pear", "table", "dog"]}}}
    world = world_of(pack("apple", "oak table"), old)
    assert [one(world, name).tags for name in ("pear", "table", "dog", "Cellar")] == [set()] * 4
    assert one(world, "apple").has("edible")
    assert not one(world, "apple").has("fixed")


def test_a_kind_is_a_patch_unless_it_has_parents_of_its_own():
    kinds = {"fruit": {"value": 9}, "wolf": {"level": 7}, "lamp": {"is": "fixture"}}
    world = world_of(pack("pear", "grey wolf", "brass lamp", "lantern", kinds=kinds))
    assert (value_of(one(world, "pear")), one(world, "pear").has("edible")) == (9, True)
    assert one(world, "grey wolf").level == 7
    assert (one(world, "brass lamp").has("fixed"), one(world, "lantern").has("fixed")) == (True, False)


def test_places_scenery_characters_and_what_is_made_in_play():
    room = {"scenery": {"well": "Deep", "crows": "Noisy"}, "rules": {"on": "wait", "after": {"spawn": "pear"}}}
    game = Game({
        "pack": {"format": 2, "player": "Wolf"},
        "locations": {"Room": room, "Old Forest": "Trees", "Wine Cellar": {}, "Three Bridges": {}},
        "characters": {"Wolf": {}, "Robin": {"greeting": "Hello"}, "bat": {}, "Bob": {}},
    })  # fmt: skip
    assert game.send("drink from well. wait 1. eat pear").ok
    assert one(game, "Old Forest").has("outdoors")
    assert one(game, "Wine Cellar").get("dark")
    assert not one(game, "Bob").matches("person")
    assert not isinstance(one(game, "crows"), Character)
    assert [one(game, name).matches("animal") for name in ("Wolf", "Robin", "bat")] == [False, False, True]


def test_one_who_is_only_named_can_own_things_and_wear_them(tmp_path):
    things = {"ruby": {"owner": "shopkeeper"}, "guard": {"wears": "leather vest"}}
    with Game(pack("ruby", "shopkeeper", "guard", things=things), save=tmp_path / "s") as game:
        assert one(game, "ruby").get("owner") is one(game, "shopkeeper")
        assert one(game, "leather vest") in one(game, "guard").gear
        game.player.gold = 500
        assert game.send("buy ruby").ok
        state = game.state()
    with Game(pack("ruby", "shopkeeper", "guard", things=things), save=tmp_path / "s") as game:
        assert game.state() == state


def test_a_game_makes_only_the_kinds_that_it_needs():
    kinds = world_of(pack("apple")).definitions["kinds"]
    assert "fruit" in kinds
    assert "cupboard" not in kinds


def test_keys_fit_the_locks_that_they_are_named_for():
    world = world_of(pack("cellar key", "cellar door", "iron key", "locked iron chest", "iron gate", "locked box"))
    keys = [one(world, name).get("key") for name in ("cellar door", "locked iron chest", "iron gate", "locked box")]
    assert [key and key.name for key in keys] == ["cellar key", "iron key", None, None]


def test_food_restores_and_cooked_food_more():
    game = Game(pack("raw steak", "roast steak", "basket of apples", "bowl of stew"))
    gains = []
    for name in ("raw steak", "roast steak", "basket of apples", "stew"):
        HEALTH.change(game.player, 5 - health(game.player))
        assert game.send(f"eat {name}").ok
        gains.append(health(game.player) - 5)
    assert gains[1] > gains[0]
    assert min(gains) > 1


def test_a_plant_bears_what_it_is_named_for():
    game = Game(pack("tomato plant", "pear tree", "dead plum tree", "cherry blossom", "blackberry bush", "coin"))
    assert game.send("pick tomato. eat pear").ok
    assert [thing.name for thing in game.player.contents] == ["ripe tomato"]
    assert [len(one(game, name).contents) for name in ("dead plum tree", "cherry blossom", "blackberry bush")] == [
        0,
        0,
        3,
    ]
    assert game.send("put coin on pear tree").refusal == "is_no_shelf"


def test_a_gong_is_struck_and_a_cannon_fired():
    game = Game(pack("gong", "cannon", "cannonball", "torch"))
    assert "rings" in game.send("hit gong").text
    assert "not loaded" in game.send("light cannon").text
    assert "roar" in game.send("put cannonball in cannon. light cannon").text
    assert not one(game, "cannon").contents


def test_everyday_things_answer_as_they_would():
    answers = {
        "light lantern": "You light the lantern",
        "turn off lantern": "out",
        "strike match": "flares up",
        "light candle": "You light the candle",
        "push button": "The button goes in with a click",
        "switch off button": "The button clicks again",
        "open desk": "You open the desk",
        "play piano": "You play the piano",
        "pet dog": "leans into your hand",
        "smell glass": "no mistaking the milk",
        "taste rotten pear": "tastes foul",
        "look": "an ID badge and a six-shooter",
    }
    names = ("lantern", "match", "candle", "button", "desk", "piano", "dog", "glass of milk", "rotten pear")
    game = Game(pack(*names, "ID badge", "six-shooter"))
    assert {text: said for text, said in answers.items() if said not in game.send(text).text} == {}


def test_names_stay_true_and_tops_are_not_insides():
    game = Game(pack("sleeping dog", "mug of ale", "chest", "pear", "table", "an open box"))
    assert "a box" in game.send("close box. look").text
    game.send("wake dog. drink ale. drink ale")
    assert (one(game, "sleeping dog").name, one(game, "mug of ale").name) == ("dog", "mug")
    assert game.send("put pear on chest. take pear. put pear on chest").ok
    assert one(game, "chest").has("closed")
    assert game.send("put pear in chest. close chest").ok
    assert not game.send("take pear").ok
    assert game.send("put mug in table").refusal == "things_go_on_it"


def test_every_kind_and_adjective_loads():
    library = load([pack()], discover().vocabulary()).entries.library
    kinds, words, dice = list(library.keys("kinds")), library.glossary, random.Random(0)
    meanings = {words.senses("nouns", noun)[0].meaning: noun for noun in words.words("nouns")}
    firsts = {id(words.changes("adjectives", word)[0].raw): word for word in words.words("adjectives")}
    phrases = {f"{word} {noun}" for word in firsts.values() for noun in ("rat", *dice.sample(kinds, 2))}
    names = {*kinds, *meanings.values(), *library.keys("materials"), *library.keys("liquids")}
    places = {f"{word} hall": {} for word in firsts.values()}
    loaded = load([pack(*names, *phrases), {"pack": {"format": 2}, "locations": places}], discover().vocabulary())
    readings = loaded.entries.library.readings
    assert [noun for noun in meanings.values() if readings[loaded.entries.definitions["things"][noun]].how] == []
    assert len(set(words.words("nouns"))) > 3000


def test_standards_words_are_written_as_they_are_read():
    words = load([pack()], discover().vocabulary()).entries.library.glossary
    assert [word for name in glossary.LISTS for word in words.words(name) if " ".join(split(word)) != word] == []


def test_the_rare_nouns_mean_known_ones():
    meanings = {line.partition(":")[0] for line in glossary._rare_nouns().splitlines()}
    library = load([pack()], discover().vocabulary()).entries.library
    known = {
        *library.keys("kinds"),
        *library.keys("liquids"),
        *library.glossary.words("nouns"),
        *library.glossary.words("liquids"),
    }
    assert meanings - known == set()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"nuons": {}}, 'The nearest is "nouns"'),
        ({"nouns": {"cup": 5}}, "Expected words in quotes"),
        ({"nouns": {"zarf": "cup"}}, '"zarf" names no kind'),
        ({"nouns": {"zarf": "blick", "blick": "zarf"}}, "inherits from itself"),
        ({"adjectives": {"odd": {"wieght": 1}}}, '"wieght" is not a key'),
    ],
)
def test_faults_in_words_are_named(words, message):
    with pytest.raises(PackError, match=message):
        world_of(pack("odd zarf", words=words))


def test_an_authors_words_may_be_written_loosely():
    world = world_of(pack("cafe finjan", "blick", words={"nouns": {"cup": "Café-Finjan ;\tblick."}}))
    assert one(world, "cafe finjan").matches("cup")
    assert one(world, "blick").matches("cup")


def test_explain_and_check(tmp_path, capsys):
    path = tmp_path / "inn.json"
    path.write_text(format_pack(pack("oak table", "florp", things={"oak table": {"value": 3}})))
    for command in (["explain"], ["explain", "Oak Table"], ["explain", "gold ring"], ["check"]):
        assert main([command[0], str(path), *command[1:]]) == 0
    said = capsys.readouterr().out
    for part in ("oak table: table", "florp: unknown", "value: 3 (stated at inn.json:", "slot: Ring (from ring)"):
        assert part in said
    assert 'Not known by name, so plain: "florp".' in said


@pytest.mark.parametrize(("stated", "is_noted"), [({}, True), ({"dark": True}, False), ({"dark": False}, False)])
def test_check_notes_a_place_that_is_dark_only_by_its_name(tmp_path, capsys, stated, is_noted):
    path = tmp_path / "dig.json"
    path.write_text(format_pack({"pack": {"format": 2}, "locations": {"Cave": stated}}))
    assert main(["check", str(path)]) == 0
    assert ('Dark at the start, by name or by the hour: "Cave".' in capsys.readouterr().out) is is_noted
