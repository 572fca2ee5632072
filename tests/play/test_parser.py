import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from questbus import Game

THINGS = {
    "crate": {"is": "container"},
    "sack": {"is": "container", "contains": ["iron key", "brass key"]},
    "hearth": {"is": "fixture"},
    "bun": {"is": "food"},
    "cloak": {"slot": "back"},
    "lantern": {"aliases": "lamp"},
    "hut": {"is": ["container", "fixture"], "enterable": True},
    "wet rope": {"name": "rope", "tags": "damp"},
}


def yard(*contents, carried=(), **sections):
    return Game(
        {
            "pack": {"player": "Brakka"},
            "locations": {"Yard": {"contains": contents, "exits": {"west": "Lot"}}, "Lot": {}},
            "things": THINGS,
            "characters": {"Brakka": {"contains": carried}, **sections},
        }
    )


def carried(game):
    return sorted(thing.name for thing in game.player.inventory)


@pytest.mark.parametrize(
    ("contents", "line", "taken"),
    [
        (["mortar and pestle", "rope"], "take mortar and pestle", ["mortar and pestle"]),
        (
            ["mortar and pestle", "rope", "cup"],
            "take rope, mortar and pestle, and cup",
            ["cup", "mortar and pestle", "rope"],
        ),
        (["The Grey Key"], "take grey key", ["The Grey Key"]),
        (["The Grey Key"], "TAKE THE GREY KEY", ["The Grey Key"]),
        (["cup", "fork", "bell", "hearth"], "take all except bell", ["cup", "fork"]),
        (["cup", "fork", "bell"], "take everything but the bell and fork", ["cup"]),
        (["cup", "sack"], "take all from sack", ["brass key", "iron key"]),
        (["cup", "sack"], "take all from sack except iron key", ["brass key"]),
        (["cup", "sack"], "take keys", ["brass key", "iron key"]),
        (["sack"], "take second key", ["brass key"]),
        (["sack"], "get the iron key out of the sack", ["iron key"]),
        (["sack"], "take iron key and brass key from sack", ["brass key", "iron key"]),
        ([{"small nail": 5}], "take 3 nails", ["small nail"] * 3),
        ([{"small nail": 5}], "take two small nails", ["small nail"] * 2),
        ([{"knife": 2}], "take all knives", ["knife"] * 2),
        (["lantern"], "pick the lamp up", ["lantern"]),
        (["Café Crème"], "take cafe creme", ["Café Crème"]),
        (["cafe"], "take café", ["cafe"]),
        (["Newbie's Helmet"], "take newbie’s helmet", ["Newbie's Helmet"]),
        (["меч", "剣"], "take МЕЧ and 剣", ["меч", "剣"]),
        (["2 pence", "No. 9 iron"], "take 2 pence. take no. 9 iron", ["2 pence", "No. 9 iron"]),
        (["all-seeing eye", "cup"], "take all-seeing eye", ["all-seeing eye"]),
        (
            ["key to the city", "bag of holding"],
            "take key to the city then take bag",
            ["bag of holding", "key to the city"],
        ),
        (["cup", "fork"], "take cup && take fork", ["cup", "fork"]),
        (["cup", "fork"], "take cup and take fork", ["cup", "fork"]),
        (["cup"], "x cup. take it", ["cup"]),
        (["cup", "fork"], "x cup and fork. take them", ["cup", "fork"]),
        (["bun", "cup"], "take food", ["bun"]),
    ],
)
def test_ways_of_naming_things(contents, line, taken):
    game = yard(*contents)
    turn = game.send(line)
    assert (turn.ok, carried(game)) == (True, taken), turn.text


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("take all but unicorn", 'You see no "unicorn" here.'),
        ("put cup in unicorn", 'You see no "unicorn" here.'),
        ("give cup to her", 'It is not clear who "her" is.'),
        ("take 3 cups", "There is only 1 of those."),
        ("take cup from crate", 'You see no "cup" in the crate.'),
        ("inventory sideways", '"inventory" is understood, but not "sideways" after it.'),
        ("frotz", '"frotz" is not a command that this game knows. Type "help" for a list of commands.'),
        ("take " + "x" * 100_000, "That line is too long: the most is 4,096 characters."),
        ("take \x00cup", "That line holds characters that are not text."),
        ("take \x1b[2J", "That line holds characters that are not text."),
        ("take \udcff", "That line holds characters that are not text."),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_is_not_understood_says_why_and_changes_nothing(line, words):
    game = yard("cup", "crate")
    before = game.state()
    turn = game.send(line)
    assert (turn.ok, turn.text, game.state()) == (False, words, before)


def test_prepositions_and_all_inside_names():
    game = yard("ship in a bottle", "crate", carried=[{"small nail": 5}])
    assert game.send("put ship in a bottle in crate").ok
    assert game.send("put 2 small nails in crate").ok
    assert sorted(thing.name for thing in game.find("crate")[0].contents) == ["ship in a bottle", *["small nail"] * 2]


def test_a_full_stop_ends_a_command_unless_it_is_in_a_name():
    game = yard(**{"Dr. West": {"wears": "cloak", "pronoun": "she"}})
    assert game.send("examine Dr. West").ok
    assert game.send("x her. x dr. west's cloak").ok
    assert game.player.parent.name == "Yard"
    turn = game.send("look. west")
    assert (game.player.parent.name, turn.choices, "Choose" in turn.text) == ("Lot", [], False)


def test_a_chain_stops_at_the_first_refusal_but_a_list_does_not():
    game = yard("hearth", "cup", "fork")
    assert game.send("take hearth. take cup").refusal == "item_is_portable"
    assert carried(game) == []
    assert not game.send("take hearth and cup").ok
    assert carried(game) == ["cup"]


def test_the_likely_twin_is_taken_without_asking():
    game = yard("candle", carried=["candle"])
    assert game.send("take candle").ok
    assert carried(game) == ["candle"] * 2


@pytest.mark.parametrize("contents", [["green jar", "green jug"], ["rope", "wet rope"]])
@pytest.mark.parametrize("by_number", [False, True])
def test_each_choice_takes_its_own_thing(contents, by_number):
    taken = []
    for at in range(2):
        game = yard(*contents)
        asked = game.send("take " + contents[0].split()[0])
        assert (asked.ok, len(set(asked.choices))) == (False, 2)
        assert game.send(str(at + 1) if by_number else asked.choices[at]).ok
        taken.append(game.player.inventory[0].uid)
    assert taken[0] != taken[1]


def test_choices_never_trap():
    game = yard("green jar", "green jug")
    game.send("take green")
    assert game.send("7").text.startswith('There is no choice "7".')
    assert game.send("west").ok
    assert not game.send("1").ok


def test_what_is_eaten_is_no_longer_it():
    game = yard("bun")
    game.send("eat bun")
    assert game.send("examine it").text == "The bun is gone."


def test_in_as_a_direction_and_as_a_preposition():
    game = yard("hut", carried=["pebble"])
    assert game.send("put pebble in").choices == ["hut"]
    assert game.send("go in").ok
    assert game.player.parent.name == "hut"


def test_a_whole_command_is_not_taken_for_the_start_of_a_longer_one():
    assert yard("rope", "crate").send("drop rope").refusal == "item_is_carried"


def test_particles():
    game = yard("cloak")
    for line, worn in (("put on cloak", True), ("take off cloak", False), ("put it on", True), ("remove cloak", False)):
        assert game.send(line).ok
        assert bool(game.player.gear[3]) is worn


@pytest.mark.parametrize("answer", ["1", "y", "", "oops lantern"])
def test_a_typo_is_suggested_and_never_run(answer):
    game = yard("lantern")
    assert (game.send("take lantren").choices, carried(game)) == (["take lantern"], [])
    assert game.send(answer).ok
    assert carried(game) == ["lantern"]


def test_again_and_aliases():
    game = yard({"nail": 4})
    for line in ("take nail", "g", "alias k take", "k nail"):
        assert game.send(line).ok
    assert carried(game) == ["nail"] * 3
    game.send("alias a b")
    game.send("alias b a")
    assert not game.send("a").ok


def test_a_keyword_offers_choices_where_an_alias_takes_a_default():
    game = yard("cup")
    looked = game.send("look")
    assert (looked.ok, looked.choices, game.send("l").choices) == (True, ["cup"], [])
    assert (game.send("wait").ok, game.send("z").ok) == (False, True)
    assert (game.send("take").choices, carried(game)) == (["cup"], [])
    assert game.send("get").ok


def test_every_verb_alone_is_answered():
    game = yard("cup", "crate", carried=["cloak"])
    for word in list(game._session.grammar.by_word):
        assert game.send(word).text, word


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("equ", "Equip"),
        ("equip c", "equip cloak"),
        ("take ship in a b", "take ship in a bottle"),
        ("take bott", "take ship in a bottle"),
        ("take the sh", "take the ship in a bottle"),
        ("put cloak ", "put cloak in"),
        ("put cloak in ", "put cloak in crate"),
        ("take all from ", "take all from sack"),
        ("take sack and cr", "take sack and crate"),
        ("go ", "go west"),
        ("l. we", "l. west"),
        ("equip cloak to ba", "equip cloak to back"),
    ],
)
def test_completion_at_every_position(typed, offered):
    assert offered in yard("ship in a bottle", "crate", "sack", carried=["cloak"]).complete(typed)


def test_completion_and_suggestions_give_nothing_away():
    game = yard("sack")
    game.send("close sack")
    assert (game.complete("take ir"), game.send("take irom").choices) == ([], [])


NAMES = st.lists(st.sampled_from("red key in of and all the 2 box St. it ring".split()), min_size=1, max_size=3)  # noqa: SIM905


@settings(max_examples=25)
@given(st.lists(NAMES.map(" ".join), min_size=1, max_size=6))
def test_whatever_is_offered_takes_the_thing_it_showed(names):
    things = {f"thing {at}": {"name": name} for at, name in enumerate(names)}
    game = Game({"locations": {"Yard": {"contains": list(things)}}, "things": things})
    context = game._session.seat(game.player).parser.context
    choices = context.grammar.by_verb["take"].slots["item"].choices(context)
    assert {f"take {label}".lower() for label, _ in choices} <= {line.lower() for line in game.complete("take ")}
    for label, thing in choices:
        assert (game.send(f"take {label}").ok, game.player.inventory) == (True, (thing,)), label
        game.send("undo")


WORDS = """take put drop give look x go in on from to and all except but it them her my the 2 second , . then " 's &&
    cup crate sack key iron west again oops alias 0 -1 99999999999999999999 of out every nail nails ( ) =""".split()  # noqa: SIM905


@settings(max_examples=25)
@given(
    st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=9).map(" ".join), min_size=5, max_size=12)
)
def test_any_words_get_an_answer(lines):
    game = yard("cup", "crate", "sack", {"nail": 3})
    for line in lines:
        assert all(isinstance(offer, str) for offer in game.complete(line))
        turn = game.send(line)
        assert turn.text
        assert turn.text.replace("\n", "").isprintable() or not line.isprintable()
