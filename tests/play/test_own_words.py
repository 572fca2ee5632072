"""A player who knows neither the names of things nor the titles of topics."""

import pytest

from questbus import Game

pytestmark = pytest.mark.slow

TOPICS = {
    "curse": "I turned the prince into a frog",
    "alibi": "I was in the chapel all night",
    "apprentice": "Wat ran off with my best hammer",
    "grandmother": "I never met the lady",
    "Lord Ashby": "Thirty years I served him",
    "oath": {"say": "Swear by the sword, and the treasure is yours", "do": {"add": {"actor.gold": 5}}},
}


def game_with(things="", place="Bare", carried="", more=None):
    hall = {"description": place, "contains": things.split(", ") if things else [], "exits": {"north": "Yard"}}
    people = {name: {"is": "person"} for name in ("Wat", "Mother Nettle", "Lady Ashby")}
    people |= {"Grizel": {"is": "person", "pronoun": "she", "topics": TOPICS}}
    pack = {
        "pack": {"format": 2, "player": "Ann"},
        "locations": {"Hall": hall, "Yard": {"contains": [one for one in people if one not in things]}},
        "characters": {"Ann": {"contains": carried.split(", ") if carried else []}, **people},
    }
    return Game(pack, *[more] * bool(more))


def last(game, lines):
    return [game.send(line).text for line in lines.split("|")][-1]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("ask grizel about the frog", "into a frog"),
        ("grizel, where were you last night?", "in the chapel"),
        ("ask grizel about wat", "ran off"),
        ("ask grizel about the toad", "into a frog"),
        ("ask grizel about mother nettle", "Look for Mother Nettle"),
        ("ask grizel about lady ashby", "Look for Lady Ashby"),
        ("does mother nettle owe you money?", "What makes you ask"),
        ("ask grizel about plumbing", "can tell you nothing about that."),
        ("ask grizel to deliver the bread", "Not just now"),
    ],
)
def test_a_topic_is_found_by_what_is_meant(line, reply):
    assert reply in game_with("Grizel").send(line).text


def test_no_guess_sets_off_a_topic_that_does_something():
    game = game_with("Grizel")
    assert "ask her about the oath" in game.send("ask grizel about the treasure").text
    assert game.player.gold == 0


@pytest.mark.parametrize(
    ("things", "place", "lines", "reply"),
    [
        ("keg, stool", "Bare", "open barrel", "You open the keg"),
        ("stool", "Dahlias nod in a row", "x flowers", "Dahlias nod"),
        ("boat hook", "A narrowboat lies here", "x boat", "A narrowboat lies here"),
        ("allotment, seed", "Bare", "take all", "You take the seed"),
        ("loom", "Bare", "take wood", 'You see no "wood"'),
        ("stove", "Bare", "x cook", 'You see no "cook"'),
        ("diary, bottle of milk", "Bare", "read dairy", 'as "read diary"'),
        ("Grizel, matches", "Bare", "take matches|toast grizel", "You toast Grizel"),
        ("iron chain, coil of rope", "Bare", "take rope", "You take the coil of rope"),
        ("crab", "Bare", "n|x wat|s|x crab|ask him about the sea", "Wat is not here"),
        ("cat", "Bare", "n|x wat|s|x cat|pet him", "The cat leans"),
        ("toll bucket", "Bare", "x troll", 'You see no "troll"'),
        ("stall", "Bare", "muck out the stall", "no good way to muck out the stall"),
        ("porthole", "The stars wheel beyond the porthole", "look through porthole", "The stars wheel"),
        ("Grizel, ruby", "Bare", "take ruby", "You take the ruby."),
    ],
)
def test_a_thing_is_found_by_what_is_meant(things, place, lines, reply):
    text = last(game_with(things, place), lines)
    assert reply in text
    assert "Theft" not in text


def test_a_pack_that_answers_unknown_verbs_gets_them():
    game = game_with("stall", more={"pack": {"format": 2}, "rules": {"on": "misunderstood", "instead": "Eh?"}})
    assert game.send("muck out the stall").text == "Eh?"


def test_figures_are_told_to_whoever_asks():
    game = game_with("anvil")
    assert "kg" not in game.send("x anvil").text
    assert "110 kg" in game.send("weigh anvil").text
    assert "110 kg" in last(game, "numbers|x anvil")


def test_one_with_a_part_keeps_her_post_through_a_small_noise():
    game = game_with(
        "table",
    )
    assert "Grizel" not in game.send("knock on table").text + game.send("z").text
    assert "Grizel" in game.send("shout").text + game.send("z").text


@pytest.mark.parametrize(
    ("things", "lines", "reply"),
    [
        ("floor lamp", "turn on lamp|unplug lamp", "goes dark"),
        ("floor lamp", "unplug lamp|turn on lamp", "You plug the floor lamp in"),
        ("computer, USB stick", "plug usb into computer|unplug usb", "from the computer"),
        ("duct tape, box", "seal box with tape|open box", "You strip the tape"),
        ("duct tape, leaking pipe", "fix pipe|l", "and a pipe"),
        ("whetstone, blunt axe", "sharpen axe|l", "an axe"),
        ("whetstone, sword", "sharpen sword", "keener edge"),
        ("sarcophagus", "push lid", "You open the sarcophagus"),
        ("fuse box, fuse", "take fuse|replace fuse", "put the fuse in it"),
        ("woman, crown", "put crown on woman|x woman", "wears a crown"),
        ("woman, cigarettes", "take cigarettes|offer her a cigarette|i", "some cigarettes"),
        ("woman, key", "take key|give key to woman|take key", "The woman has the key now"),
        ("microwave, cup of coffee", "put coffee in microwave", "put the cup in the microwave"),
        ("red coat", "wear coat", "put it on"),
        ("furnace, coal", "put coal in furnace", "in the furnace"),
        ("revolver", "is the gun loaded?", "not loaded"),
        ("curtains", "draw curtains", "You close the curtains"),
        ("radio", 'say "mayday" into radio', 'You say, "mayday"'),
    ],
)
def test_everyday_upkeep(things, lines, reply):
    assert reply in last(game_with(things), lines)


def test_a_dry_tank_must_be_filled():
    dry = {"pack": {"format": 2}, "things": {"generator": {"description": "Its tank is empty"}}}
    game = game_with("generator, can of gasoline", more=dry)
    assert "out of fuel" in game.send("start generator").text
    assert "You switch the generator on" in last(game, "pour gas into generator|start generator")


def test_a_long_journey_has_a_sight_on_the_way():
    def leg(text, to):
        return {"description": text, "exits": {"north": {"to": to, "minutes": 50}}}

    places = {"Farm": leg("A farm", "Moor"), "Moor": leg("A path leads north. Curlews call over the heather.", "Town")}
    game = Game({"pack": {"format": 2}, "locations": places | {"Town": {}}})
    assert "nearly an hour" in game.send("n").text
    assert "across the moor, where curlews call over the heather, and after" in last(game, "n|go to farm")


def test_format_1_keeps_its_readings():
    things = {"gate": {"description": "Tarred"}, "ladle": {"tags": "tool", "vessel": True, "capacity": 1}}
    things |= {"trough": {"vessel": True, "capacity": 50, "liquid": "water", "fixed": True}}
    place = {"description": "Water spurts through the top gates. Two pans hang here.", "contains": list(things)}
    game = Game({"locations": {"Lock": place}, "things": things})
    assert game.send("x top gates").text == "Tarred."
    assert game.send("x left pan").text.startswith("You see no")
    assert "into the ladle" in last(game, "take ladle|draw water")


@pytest.mark.parametrize(
    ("things", "place", "line", "unsaid"),
    [
        ("bucket", "Rain drips into a bucket by the wall.", "x bucket", "empty"),
        ("cauldron", "A cauldron mutters over the embers.", "look in cauldron", "empty"),
        ("range, table", "A table fills the room, and the range is still warm.", "x range", "flame"),
        ("well", "A well stands in the corner.", "look", "You see"),
        ("slippers", "Bare", "x slippers", "Armour"),
    ],
)
def test_no_guess_is_added_to_what_the_author_tells(things, place, line, unsaid):
    assert unsaid not in last(game_with(things, place), line)


def test_a_wish_that_has_been_granted_is_not_made_again():
    wish = {"characters": {"Grizel": {"topics": {"key": "Bring me a pear, and we shall see"}}}}
    game = game_with("Grizel", carried="pear", more=wish)
    assert "Bring me" in last(game, "ask grizel about key")
    assert "You brought me the pear" in last(game, "give pear to grizel|ask grizel about key")


@pytest.mark.parametrize(("middle", "told"), [({}, "reach the farm"), ({"contains": "wolf"}, "stop short of the farm")])
def test_a_journey_tells_of_arriving_only_if_it_does(middle, told):
    ways = {"Farm": "Marsh", "Marsh": "Moor", "Moor": "Town"}
    places = {
        name: {"description": "Wind stirs the grass.", "exits": {"north": {"to": to, "minutes": 30}}}
        for name, to in ways.items()
    }
    rule = {"on": "arrived", "if": "place is Town", "after": {"spawn": ["wolf", "Marsh"]}}
    game = Game({"pack": {"format": 2}, "locations": {**places, "Town": {}}, "rules": [rule] * bool(middle)})
    text = last(game, "n|n|n|go to farm")
    assert told in text.replace("come to the", "reach the").replace("the farm comes in sight", "reach the farm")
    assert ("reach the farm" in text or "in sight" in text or "come to" in text) != bool(middle)


def test_someone_with_lines_and_no_kind_is_met_like_anyone():
    grubb = {"asleep": True, "description": "A key hangs at his belt", "contains": "iron key", "greeting": "Well?"}
    game = game_with("Grubb", more={"pack": {"format": 2}, "characters": {"Grubb": grubb}})
    assert "steal key" in last(game, "take key")
    assert "find an iron key" in last(game, "search grubb")


@pytest.mark.parametrize("name", ["vial of healing potion", "bottle of sleeping potion"])
def test_a_bottle_of_a_potion_holds_that_potion(name):
    assert "drink" in last(game_with(name), "drink potion")


def test_pockets_are_those_of_the_coat_just_looked_at():
    game = game_with("overcoat", carried="pear")
    assert "You carry" in last(game, "search pockets")
    assert "You search the overcoat" in last(game, "x overcoat|search pockets")


@pytest.mark.parametrize(
    ("things", "line", "told"),
    [
        ("crate of oranges", "take an orange", "You open the crate of oranges"),
        ("black velvet", "feel velvet", "You feel nothing"),
        ("Grizel", "tell grizel i'm the new cleaner", "I am glad to know you"),
        ("sack of flour, pear", "put pear in pocket", "You take the pear"),
    ],
)
def test_a_plain_line_gets_a_plain_answer(things, line, told):
    assert told in last(game_with(things), line)


def test_scenery_has_no_figures():
    scenery = {"bats": "Hundreds", "shields": "Much hacked", "trees": "Tall"}
    game = game_with(carried="sword", more={"pack": {"format": 2}, "locations": {"Hall": {"scenery": scenery}}})
    assert [last(game, f"x {name}") for name in scenery] == [f"{text}." for text in scenery.values()]
