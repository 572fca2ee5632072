"""The features that docs/cookbook.md shows: their edges, their faults, and how they are undone, saved and shared."""

import pytest

from questbus import Game, PackError
from questbus.engine.script.expressions import Sentences
from questbus.engine.systems.story.questions import open_answers, open_choices
from questbus.engine.systems.story.stats import stats_of

BASE = {
    "pack": {"player": "Ann"},
    "variables": {"node": "start", "a": "left", "b": "", "n": 3, "tune": ["c", "e", "g"], "state": "playing"},
    "relations": {"admires": {}, "wired to": {"mutual": True}, "outranks": "self.level > other.level"},
    "terms": {"heavy": "weight > 5", "endless term": "endless term + 1"},
    "stats": {"sanity": {"most": "actor.level * 2", "start": 4}},
    "quests": {"Pelts": {"stages": {"task": "Skin", "when": "false"}}},
    "locations": {
        "Hall": {"contains": ["bell", "anvil", "Zul", {"rat": 2}], "exits": {"north": "Larder"}},
        "Larder": {"contains": ["rat", "wolf"]},
        "Cell": {"contains": "straw", "gas": {"smoke": 5}},
    },
    "things": {
        "bell": {"variables": {"goal": "Larder"}, "related": {"wired to": "anvil"}},
        "anvil": {"weight": 9, "related": {"wired to": "straw"}},
    },
    "characters": {
        "Ann": {"level": 5, "gold": 10, "contains": {"pelt": 3}},
        "Zul": {"gold": 7, "related": {"admires": "Ann"}},
        "rat": {"is": "creature"},
        "wolf": {"is": "creature", "dead": True},
    },
}


def ringing(effects, **more):
    return Game(BASE, {"things": {"bell": {"rules": {"on": "push", "instead": effects}}}}, more)


def told(effects, **more):
    return ringing(effects, **more).send("push bell").text


TRUTHS = {
    "node = 'start'": True,
    "node is 'start'": True,
    "room toward north is Larder and room toward 'south' from wolf is Hall": True,
    "room toward east": False,
    "sqrt(n * 3) = 3 and sqrt(-1) = 0": True,
    "'bell' = 'bell' and 'n' != 3": True,
    "state = playing": True,
    "every rat is dead": False,
    "every wolf is dead and no wolves are alive": True,
    "any rat is near actor": True,
    "no rat is in Larder": False,
    "no rat in Larder is near actor": True,
    "any rat in Cell": False,
    "actor has 3 pelts": True,
    "actor has 4 pelts": False,
    "actor has exactly two pelts": False,
    "actor has every pelt": True,
    "actor has no heavy thing": True,
    "actor has 10 gold and not actor has 11 gold": True,
    "2 rats are in Hall": True,
    "number of rats = 3 and number of creatures that are not dead = 3": True,
    "(number of people where it.gold > 0) = 2": True,
    "total gold of people = 17": True,
    "the person with most gold is actor": True,
    "first of (all people that admire actor) is Zul": True,
    "next room after Cell is Hall": True,
    "somebody admires Ann and nobody admires Zul": True,
    "Ann does not admire Zul": True,
    "anvil is wired to bell": True,
    "straw is wired to bell": False,
    "straw is indirectly wired to bell": True,
    "actor outranks Zul and not Zul outranks actor": True,
    "anvil is heavy and bell is not heavy": True,
    "actor is next to wolf and way to wolf = 'north' and steps to Cell = nothing": True,
    "actor has not visited Larder": True,
    "last 2 of tune = 'e, g' and 'c' is in tune and tune.count = 3": True,
    "'Oh, do please' contains 'do please' and not 'pleased' contains 'please'": True,
    "7 mod 4 = 3 and min(n, 2) = 2 and round(2.5) = 3": True,
    "time = '8 am' and time < '8:01'": True,
    "Cell.gas.smoke = 5": True,
    "sanity = 4": True,
    "5 - n = 2 and 3 is n and not 3 in tune": True,
    "entry n - 1 of tune = 'e' and position of 'g' in tune = 3 and not entry 9 of tune": True,
}


def test_conditions():
    lines = told([{"if": one, "say": "Yes", "else": "No"} for one in TRUTHS]).split("\n")
    assert dict(zip(TRUTHS, (line == "Yes." for line in lines), strict=True)) == TRUTHS


TEXTS = {
    "{Zul.gold} {actor.gold + 1} {Zul}": "7 11 Zul.",
    "{Cell.gas}": "smoke.",
    "{n:words} {n * 7:ordinal} {n} [coins|coin]": "three twenty-first 3 coins.",
    "{if n > 3}a{else if n > 2}b{if true}c{end}{else}d{end}": "bc.",
    "{all rats in place:a}": "2 rats.",
    "{node.reversed:upper} {tune:joined}": "TRATS ceg.",
    "{if you like} {0}": "{if you like} {0}.",
}


def test_texts():
    assert dict(zip(TEXTS, told(list(TEXTS)).split("\n"), strict=True)) == TEXTS


def test_values_are_copied_from_braces_and_tables_can_be_set():
    changes = {"b": "{a}", "node": "a", "name": "{b} bell", "actor.skills.melee": "n * 2", "Cell.gas": "nothing"}
    assert told([{"set": changes}, "{b} {node} {self} {actor.skills.melee} {Cell.gas.smoke + 0}"]) == (
        "left a the left bell 6 0."
    )


def test_a_players_words_stay_text():
    verbs = {"label": {"syntax": "{text}", "do": {"set": {"bell.description": "It says {text}"}}}}
    game = ringing("Hm", verbs=verbs)
    game.send("label {actor} [go]")
    assert game.send("x bell").text == "It says {actor} [go]."


def test_a_variable_after_a_dot_names_a_place():
    game = ringing({"move": ["actor", "self.goal"]})
    game.send("push bell")
    assert game.player.parent.name == "Larder"


def test_a_spawned_place_is_a_place():
    game = ringing([{"spawn": "Cell"}, {"link": ["Hall", "down", "new"]}])
    game.send("push bell")
    assert not game.send("take cell").ok
    assert "straw" in game.send("down").text
    assert len(game.find("straw")) == 2


def test_a_stat_keeps_to_its_bounds():
    game = ringing({"add": {"actor.sanity": 100}})
    game.send("push bell")
    assert stats_of(game.player) == [("sanity", 10, 0, 10, None)]


def test_before_goes_on_and_report_rewords():
    rules = [{"on": "take bell", "before": "You brace"}, {"on": "take bell", "report": "Got it"}]
    game = Game(BASE, {"rules": rules})
    assert game.send("take bell").text == "You brace.\nGot it."
    assert "brace" not in game.send("take bell").text


def test_quietly():
    game = ringing([{"quietly": {"take": True}}, "Mine"])
    assert (game.send("push bell").text, game.find("bell")[0].parent) == ("Mine.", game.player)


def test_one_of_follows_its_weights():
    options = [{"weight": 9, "add": {"n": 1}}, {"weight": 1, "add": {"n": 0}}, {"if": "false", "add": {"n": 10**6}}]
    assert 860 < int(told([{"repeat": 1000, "one of": options}, "{n}"]).rstrip(".")) < 940


FAULTS = [
    ({"taken": "bell"}, 'would change nothing. Write "take"'),
    ({"go": "nroth"}, 'The nearest is "north"'),
    ({"untag": "lcoked"}, 'The nearest is "locked"'),
    ({"move": ["Cell", "Hall"]}, "is a place, and cannot"),
    ({"hurt": ["bell", 1]}, "is a thing, and cannot"),
    ({"set": {"actor.stage.Pelts": 2}}, "A quest moves on when"),
    ({"set": {"Hall.exits": {}}}, '"link" and "unlink"'),
    ({"spawn": ["pin", "place", 10**9]}, "the most is 1,000"),
    ({"repeat": 1001, "say": "Hm"}, "the most is 1,000"),
    ({"each": "ratt", "say": "Hm"}, 'The nearest is "rat"'),
    ({"each": "rat"}, "needs effects after it"),
    ({"now": "Ann outranks Zul"}, "cannot be changed"),
    ({"now": "Ann sees Zul"}, "cannot bring that about"),
    ({"do": "collapse"}, "No routine is called"),
    ({"question": "gate"}, "No question is called"),
    ({"question": {"choices": {"Yes": "A", "yes!": "B"}}}, "would mean two answers"),
    ("{if n > 1}a{or}b{end}", "was not expected here"),
    ("{if m > 1}a{end}", 'Nothing is called "m"'),
]


def test_each_fault_names_its_cause():
    rules = [{"on": "push", "instead": effects} for effects, _ in FAULTS]
    rules += [{"on": on, "after": "Hm"} for on in ("go nroht", "arrived Lardre", "tagged brasy")]
    with pytest.raises(PackError) as caught:
        Game(BASE, {"pack": {"format": 2}, "rules": rules})
    wanted = [*(words for _, words in FAULTS), '"nroht"', '"lardre"', '"brasy"']
    assert [words for words in wanted if words not in str(caught.value)] == []


@pytest.mark.rolls_back
@pytest.mark.parametrize(
    "effects", [{"repeat": "n * 1000", "add": {"n": 1}}, {"add": {"n": "endless term"}}, {"do": "a"}]
)
def test_a_script_past_its_bounds_loses_only_its_turn(effects):
    game = ringing(effects, routines={"a": [{"add": {"n": 1}}, {"do": "a"}]})
    before = game.state()
    assert not game.send("push bell").ok
    assert game.state() == before


def test_a_packs_own_names_win():
    own = {"variables": {"first rat": 2, "shown": 9}, "verbs": {"repeat": {"syntax": "", "do": "Again"}}}
    assert told(["{first rat + shown}", {"repeat": True}], **own) == "11.\nAgain."


ASKING = {"question": {"say": "Well?", "choices": {"Yes": {"once": True, "say": "Good"}, "No": "Pity"}}}


def test_a_question_outlasts_an_undo_and_a_save(tmp_path):
    packs = BASE, {"things": {"bell": {"rules": {"on": "push", "instead": ASKING}}}}
    game = Game(*packs, save=tmp_path / "game.save")
    assert game.send("push bell").choices == ["Yes", "No"]
    assert game.send("n").text == "Pity."
    game.send("undo")
    game.close()
    game = Game(*packs, save=tmp_path / "game.save")
    assert game.send("y").text == "Good."
    assert game.send("push bell").choices == ["No"]
    game.send("north")
    assert open_choices(game.player) == []
    game.close()


def test_what_has_been_done_can_be_asked():
    game = ringing("{times 'push bell'} {times 'take anvil'} {times 'take'} {minutes since 'take anvil'}")
    game.send("take anvil. drop it. take it. take bell")
    assert [game.send("push bell").text for _ in range(2)] == ["0 2 3 2.", "1 2 3 3."]


def test_a_persons_scenery_can_be_seen():
    assert Game(BASE, {"characters": {"Zul": {"scenery": {"nose": "Long"}}}}).send("x Zul's nose").text == "Long."


def test_what_is_made_straight_from_a_kind_is_counted():
    game = ringing("{number of huts}", kinds={"hut": {"is": "fixture"}})
    world = game.player.world
    world.spawn(world.named("kinds", "hut"), game.player.parent)
    assert game.send("push bell").text == "1."


def test_tries_run_out():
    game = ringing({"question": {"answers": {"man": "Right"}, "tries": 2, "otherwise": "No", "else": "Eaten"}})
    game.send("push bell")
    assert [game.send(line).text for line in ("not a man", "a woman")] == ["No.", "Eaten."]
    assert open_answers(game.player) == []


def test_a_conversation_comes_round_after_what_follows_and_stops_at_the_ending():
    choices = {"Why?": "Because", "Liar": {"if": "times 'chose why?' > 0", "win": True}}
    game = ringing({"question": {"again": True, "choices": choices}})
    game.send("push bell")
    assert game.send("why").text == "Because.\n1. Why?\n2. Liar."
    assert game.send("liar").text == "You have won."


def test_a_delay_can_be_worked_out():
    game = Game(BASE, {"rules": {"on": "take", "delay": "n - 1", "after": "Dong"}})
    assert ["Dong" in game.send(line).text for line in ("take bell", "z", "z")] == [False, True, False]


def test_a_choice_can_stand_for_many():
    game = ringing({"question": {"choices": {"{it:name}": {"each": "room except place", "move": ["actor", "it"]}}}})
    game.send("push bell")
    assert open_answers(game.player) == ["Larder", "Cell"]
    game.send("2")
    assert game.player.parent.name == "Cell"


def test_each_player_has_questions_counts_and_scenes_of_its_own():
    more = {
        "things": {"bell": {"description": "Look {shown}", "rules": {"on": "push", "instead": ASKING}}},
        "scenes": {
            "chill": {"personal": True, "while": "actor is in Larder", "opening": "You shiver"},
            "alarm": {"starts": "actor is in Larder", "opening": "A horn sounds"},
        },
    }
    game = Game(BASE, more, shared=True)
    bo, cy = game.join("Bo"), game.join("Cy")
    game.send("push bell", player="Bo")
    assert (open_choices(bo), open_choices(cy)) == (["Yes", "No"], [])
    assert [game.send("x bell", player=one).text for one in ("Bo", "Bo", "Cy")] == ["Look 1.", "Look 2.", "Look 1."]
    assert game.send("north", player="Bo").text.endswith("You shiver.\nA horn sounds.")
    heard = game.heard("Cy")
    assert ("horn" in heard, "shiver" in heard) == (True, False)
    assert game.send("north", player="Cy").text.endswith("You shiver.")


def test_a_creature_returns_with_no_corpse_and_a_taken_thing_is_replaced():
    returning = {"characters": {"Zul": {"returns": 5, "contains": "pipe"}}, "things": {"anvil": {"returns": 5}}}
    game = ringing({"destroy": "Zul", "move": ["anvil", "actor"]}, **returning)
    game.send("push bell")
    assert game.find("Zul") == []
    game.send("wait 30 minutes")
    assert [one.name for one in game.find("Zul")[0].contents] == ["pipe"]
    assert sorted(one.parent.name for one in game.find("anvil")) == ["Ann", "Hall"]


def test_all_aboard_a_vehicle_arrive():
    cart = {
        "things": {"anvil": {"vehicle": True, "supporter": True}},
        "rules": {"on": "arrived Zul", "after": {"score": 1}},
    }
    game = ringing({"move": ["Zul", "anvil"]}, **cart)
    game.send("push bell. enter anvil. north")
    assert (game.find("Zul")[0].place.name, game.state()["world/"]["score"]) == ("Larder", 1)


@pytest.mark.parametrize("returned", [{"on": "given bell"}, {"when": "Zul has bell"}])
def test_stages_that_were_done_before_the_quest_was_given_count(returned):
    stages = [{"task": "Find it", "when": "actor has bell"}, {"task": "Return it", **returned}]
    game = Game(BASE, {"quests": {"Bell": {"starts": "actor is in Larder", "stages": stages}}})
    game.send("take bell. give bell to Zul")
    assert "Quest finished: Bell" in game.send("north").text


def test_what_waits_for_other_things_is_not_read(monkeypatch):
    names = [f"gem {letter}" for letter in "bcdefghij"]
    stage = {"task": "Wait", "when": "false"}
    more = {
        "locations": {"Cell": {"contains": names}},
        "quests": {name: {"starts": f"actor has {name}", "stages": stage} for name in names},
        "rules": [{"on": "take", "if": f"item is {name}", "refuse": "No"} for name in names],
    }
    game, read, holds = ringing({"move": ["gem c", "actor"]}, **more), [], Sentences.holds
    monkeypatch.setattr(Sentences, "holds", lambda self, roles: read.append(self.source) or holds(self, roles))
    game.send("take anvil. north. south")
    assert [one for one in read if "gem" in one] == []
    assert "New quest: gem c" in game.send("push bell").text


def test_what_a_story_has_changed_is_saved(tmp_path):
    effects = [
        {"spawn": "Cell", "link": ["Hall", "down", "new"], "begin_scene": "dusk", "now": "actor admires Zul"},
        {"add": {"tune": "Zul", "sanity": 1}, "let": {"who": "Zul"}, "set": {"description": "Rung for {who}"}},
        {"in turn": ["{one of}A{or}B{end}", "C"]},
    ]
    packs = BASE, {"things": {"bell": {"rules": {"on": "push", "instead": effects}}}, "scenes": {"dusk": {"lasts": 9}}}
    game = Game(*packs, save=tmp_path / "game.save")
    fresh = game.state()
    game.send("push bell")
    changed = game.state()
    game.close()
    game = Game(*packs, save=tmp_path / "game.save")
    assert game.state() == changed != fresh
    game.send("undo")
    assert game.state() == fresh
    game.close()


def test_a_deed_is_not_yet_done_for_its_own_rules():
    rule = {"on": "show", "if": "item has not been shown and actor has not rubbed item", "after": "New"}
    game = Game(BASE, {"rules": [rule, {"on": "rub anvil", "refuse": "No"}]})
    game.send("rub bell. take bell. take anvil. rub anvil")
    lines = ("show bell to Zul", "show anvil to Zul", "show anvil to Zul")
    assert ["New" in game.send(line).text for line in lines] == [False, True, False]


def test_a_deed_can_be_made_longer_or_free():
    game = Game(BASE, {"rules": [{"on": "examine", "after": {"spend": 5}}, {"on": "take", "after": {"spend": -9}}]})
    game.send("x bell. take bell")
    assert "8:05" in game.send("time").text


def test_a_verb_that_changes_nothing_works_after_the_ending():
    game = ringing({"win": True}, verbs={"amusing": {"syntax": "", "minutes": 0, "right": "none", "do": "Try it"}})
    game.send("push bell")
    assert game.send("amusing").text == "Try it."


def test_an_object_after_an_article_can_be_narrowed():
    assert told("{if actor is near a rat in Hall}A{end}{if actor is near a rat in Larder}B{end}") == "A."


def test_a_bare_plural_is_told_what_it_lacks():
    with pytest.raises(PackError, match='write "all rats"'):
        ringing({"destroy": "rats in Hall"})


def test_a_renewed_thing_goes_back_to_where_it_began():
    game = ringing({"renew": "anvil"})
    game.send("take anvil. push bell")
    assert [one.parent.name for one in game.find("anvil")] == ["Hall"]
