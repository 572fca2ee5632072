"""A patch merges at every depth, and every count and duration has a limit."""

import os
import random
from copy import deepcopy

import pytest

from questbus import Game, PackError

GIFT = {"say": "Take this", "once": True, "do": {"score": 1}}


def base():
    gate = {"to": "Yard", "door": "gate", "minutes": 5, "tags": ["steep"]}
    scenery = {"well|shaft": {"description": "Deep", "rules": {"on": "push", "after": {"score": 1}}}}
    return {
        "pack": {"name": "Base"},
        "locations": {
            "Cell": {"exits": {"north": gate, "east": {"refuse": "No bridge"}}, "scenery": scenery},
            "Yard": {"upkeep": {"gold": 5, "every": 60}},
        },
        "characters": {"Ann": {"topics": {"work|job": GIFT, "rain": "Wet"}, "skills": {"melee": 5}}},
    }


def patched(section, name, **keys):
    return Game(base(), {section: {name: keys}})


def faults(*packs):
    with pytest.raises(PackError) as error:
        Game(*packs)
    return [fault.message for fault in error.value.faults]


@pytest.mark.parametrize("patch", [{"work": "Here"}, {"Work": {"say": "Here"}}, {"task|job|work": "Here"}])
def test_a_reworded_topic_keeps_the_rest(patch):
    game = patched("characters", "Ann", topics=patch)
    assert "Here" in game.send("ask Ann about job").text and game.score == 1
    assert "Here" not in game.send("ask Ann about work").text and game.score == 1


@pytest.mark.parametrize("patch", [{"=work": "Here"}, {"work": {"say": "Here", "-do": True, "once": False}}])
def test_operators_work_inside_a_table(patch):
    game = patched("characters", "Ann", topics=patch, skills={"+melee": 3})
    assert all("Here" in game.send("ask Ann about work").text for _ in range(2)) and game.score == 0
    assert game.find("Ann")[0].get("skills") == {"melee": 8}


def test_a_topic_is_removed_by_its_title():
    assert list(patched("characters", "Ann", **{"-topics": "work"}).find("Ann")[0].get("topics")) == ["rain"]


def test_exits_and_forms_merge():
    exits = {"n": {"*minutes": 2, "tags": "icy"}, "east": "Yard"}
    game = Game(base(), {"locations": {"Cell": {"exits": exits}, "Yard": {"upkeep": {"grace": 9}}}})
    north, rent = game.player.parent.exits["north"], game.find("Yard")[0].get("upkeep")
    assert (north.to.name, north.door.name, north.minutes, north.tags) == ("Yard", "gate", 10, ("steep", "icy"))
    assert (rent.gold, rent.every, rent.grace) == (5, 60, 9) and game.send("east").ok


@pytest.mark.parametrize(("pack_format", "score"), [(1, 0), (2, 1)])
def test_an_heirs_topic_merges_from_format_2(pack_format, score):
    pack = {
        "pack": {"format": pack_format},
        "locations": {"Cell": {}},
        "kinds": {"patron": {"is": "character", "topics": {"work": GIFT}}},
        "characters": {"Ann": {"is": "patron", "topics": {"work": "Here"}}},
    }
    game = Game(pack)
    assert "Here" in game.send("ask Ann about work").text and game.score == score


@pytest.mark.parametrize(
    "patch",
    [
        {"locations": {"Cell": {"scenery": {"Well": "Dry"}}}},
        {"locations": {"Cell": {"scenery": {"shaft|well": {"description": "Dry"}}}}},
        {"things": {"well": "Dry"}},
    ],
)
def test_reworded_scenery_keeps_the_rest(patch):
    game = Game(base(), patch)
    assert game.send("x shaft").text == "Dry." and len(game.find("well")) == 1
    assert game.send("push well").ok and game.score == 1


def test_scenery_is_removed_replaced_and_inherited():
    assert not patched("locations", "Cell", **{"-scenery": "well"}).find("well")
    game = patched("locations", "Cell", **{"=scenery": {"well": "Dry"}})
    assert game.send("x well").text == "Dry." and not game.send("x shaft").ok
    game = Game(base(), {"locations": {"Pit": {"is": "Cell", "-exits": True, "scenery": {"well": "Dry"}}}})
    assert [one.get("description").source for one in game.find("well")] == ["Deep", "Dry"]
    game = Game(base(), {"things": {"well": "Dry"}, "locations": {"Yard": {"contains": "well"}}})
    assert game.send("x well").text == "Deep."


@pytest.mark.parametrize(
    ("patch", "fault"),
    [
        ({"characters": {"Ann": {"topics": {"-wrok": True}}}}, 'There is no "wrok" to remove.'),
        ({"characters": {"Ann": {"topics": {"rain": {"-do": True}}}}}, 'There is no "do" to remove.'),
        ({"characters": {"Ann": {"skills": {"+melee": 500}}}}, "505 is too high"),
        ({"locations": {"Cell": {"upkeep": {"grace": 9}}}}, 'This needs the key "gold".'),
        ({"locations": {"Cell": {"scenery": {"moss": "A", "Moss|lichen": "B"}}}}, "already scenery here"),
        ({"locations": {"Cell": {"exits": {"north": {"minutes": 10**12}}}}}, "the most is 527,040 (366 days)"),
        ({"locations": {"Cell": {"exits": {"north": {"*minutes": 10**6}}}}}, "too long"),
        ({"locations": {"Cell": {"rules": {"delay": 10**12, "after": "Bang"}}}}, "too long"),
        ({"recipes": {"pins": {"makes": {"pin": 10**9}}}}, "the most is 5,000"),
        ({"recipes": {"pins": {"makes": "pin", "minutes": "900 weeks"}}}, "too long"),
        ({"characters": {"Ann": {"carcass": {"steak": 10**9}}}}, "the most is 5,000"),
        ({"locations": {"Yard": {"position": [10**9, 0]}}}, "too high"),
        ({"settings": {"max_level": 10**9}}, "the most is 100000"),
    ],
)
def test_what_can_have_no_effect_or_passes_a_limit_is_one_fault(patch, fault):
    [message] = faults(base(), patch)
    assert fault in message


def _random_pack(dice):
    def some(**keys):
        return {key: make() for key, make in keys.items() if dice.random() < 0.6}

    def words():
        return f"Words {dice.randrange(999)}"

    def number():
        return dice.randint(1, 50)

    def table(keys, **form):
        return lambda: some(**dict.fromkeys(keys, lambda: some(**form)))

    topics = table(("work", "rain"), say=words, once=lambda: dice.random() < 0.5, do=words)
    hours = table(("8", "20"), doing=words, at=lambda: dice.choice(("Cell", "Yard")))
    exits = table(("north",), minutes=number, refuse=words, tags=lambda: [words()])
    scenery = table(("well", "moss"), description=words, weight=number, aliases=lambda: [words()])
    return {
        "characters": {"Ann": some(topics=topics, schedule=hours, skills=lambda: some(melee=number, lore=number))},
        "locations": {"Cell": some(exits=exits, scenery=scenery), "Yard": some(upkeep=lambda: some(grace=number))},
    }


def _merged_by_hand(old, new):
    if isinstance(new, dict):
        return old | {key: _merged_by_hand(old[key], one) if key in old else one for key, one in new.items()}
    return old + new if isinstance(new, list) else new


@pytest.mark.parametrize("seed", range(3 * int(os.environ.get("QUESTBUS_ROUNDS", "1"))))
def test_random_patches_give_the_world_of_one_pack_that_says_it_all(seed):
    dice = random.Random(seed)
    first = {"pack": {"name": "A"}, "locations": {"Cell": {"exits": {"north": {"to": "Yard"}}}, "Yard": {}}}
    first["locations"]["Yard"]["upkeep"] = {"gold": 3}
    packs, whole = [first, *(_random_pack(dice) for _ in range(4))], {}
    for pack in packs:
        whole = _merged_by_hand(whole, deepcopy(pack))
    assert Game(*packs).state() == Game(whole).state()


@pytest.mark.parametrize("yes", [{"yes": "Splendid"}, {"Yes|gladly": {"say": "Splendid"}}])
@pytest.mark.parametrize("is_inherited", [False, True])
def test_a_standing_question_merges_at_every_depth(yes, is_inherited):
    asks = {"name": "tea", "say": "Tea?", "choices": {"yes": {"say": "Good", "score": 1}, "no": "Pity", "eh": "Tea"}}
    pack = {"locations": {"Cell": {}}, "kinds": {"host": {}}, "characters": {"Ann": {"is": "host", "npc": True}}}
    (pack["kinds"]["host"] if is_inherited else pack["characters"]["Ann"])["asks"] = asks
    game = Game(pack, {"characters": {"Ann": {"asks": {"choices": yes | {"-eh": True}}}}})
    turn = game.send("talk to Ann")
    assert "Tea?" in turn.text and list(turn.choices) == ["yes", "no"]
    assert "Splendid" in game.send("yes").text and game.score == 1


def test_an_exit_to_a_misspelt_place_is_one_fault():
    with pytest.raises(PackError) as caught:
        Game({"locations": {"Cell": {"exits": {"north": {"to": "Yard."}}}, "Yard": {}}})
    assert [fault.message for fault in caught.value.faults] == ['No location is called "Yard.". The nearest is "Yard".']


def test_operators_work_among_modifiers():
    cap = {"slot": "helmet", "modifies": {"melee": 2, "evasion": 3, "damage": "+50%", "armour": 1}}
    pack = {"locations": {"Cell": {"contains": "cap"}}, "things": {"cap": cap}}
    game = Game(pack, {"things": {"cap": {"modifies": {"+melee": 5, "*evasion": 2, "-armour": True}}}})
    assert "In use: melee +7, evasion +6, damage +50%." in game.send("x cap").text


def test_an_operator_on_an_entry_of_a_list_names_no_new_thing():
    with pytest.raises(PackError, match='Name "nail" again'):
        Game({"locations": {"Cell": {"contains": "nail"}}}, {"locations": {"Cell": {"contains": {"+nail": 1}}}})


def test_what_is_said_to_be_open_can_still_be_shut():
    pack = {"pack": {"format": 2}, "locations": {"Cell": {"contains": "chest"}}, "things": {"chest": {"open": True}}}
    assert Game(pack).send("close chest").ok


def test_operators_work_in_a_mixture_and_on_an_exits_short_name():
    pack = base() | {"things": {"jug": {"liquid": {"water": 1}, "capacity": 5}}}
    patch = {"things": {"jug": {"liquid": {"+water": 1}}}, "locations": {"Cell": {"contains": "jug", "-exits": "n"}}}
    game = Game(pack, patch)
    assert "2 litres" in game.send("x jug").text and not game.send("north").ok


def test_a_thing_that_leads_by_a_slip_is_a_fault():
    with pytest.raises(PackError, match='The nearest is "north"'):
        Game(base(), {"pack": {"format": 2}, "things": {"stairs": {"leads": "nroth"}}})
