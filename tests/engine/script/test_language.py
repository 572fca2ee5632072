import pytest

from questbus import Game, PackError

BASE = {
    "pack": {"player": "Ann"},
    "variables": {"n": 3, "mood": "calm", "done": False},
    "locations": {
        "Hall": {"contains": ["bell", "shelf", "ship in a bottle", "Zul"], "exits": {"north": "Yard"}},
        "Yard": {},
    },
    "things": {"bell": {"tags": "brassy"}, "shelf": {"is": "supporter", "contains": "cup"}},
    "characters": {"Ann": {"level": 5, "gold": 10, "race": "orc", "contains": "lamp"}, "Zul": {}},
}


def with_rules(*rules, **more):
    return Game(BASE, {"things": {"bell": {"rules": list(rules)}}}, more)


def after_taking(effects):
    game = with_rules({"on": "take", "after": effects})
    return game, game.send("take bell").text


TRUTHS = {
    "n = 3": True,
    "n > 3 or n < 3": False,
    "1 + 2 * 3 = 7": True,
    "(1 + 2) * 3 = 9": True,
    "7 / 2 = 3.5 and 1 / 0 = 0": True,
    "-n < 0": True,
    "true or true and false": True,
    "not done": True,
    "mood is calm": True,
    "mood = 'angry'": False,
    "actor.level >= 5": True,
    "actor.race is orc": True,
    "actor has the lamp": True,
    "actor has no lamp": False,
    "cup is on shelf": True,
    "cup is not in Hall": False,
    "ship in a bottle is in Hall": True,
    "brassy": True,
    "shelf is supporter": True,
    "shelf.count = 1": True,
    "PLACE IS hall": True,
    "actor is near Zul": True,
    "chance 100": True,
    "chance 0%": False,
    "roll 1 = 1": True,
}


def test_conditions():
    _, text = after_taking([{"if": one, "say": "Yes", "else": "No"} for one in TRUTHS])
    assert dict(zip(TRUTHS, (line == "Yes." for line in text.split("\n")[1:]), strict=True)) == TRUTHS


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"on": "tkae", "refuse": "No"}, 'names no event. The nearest is "take"'),
        ({"on": "take"}, "exactly one of"),
        ({"after": "Hm"}, 'needs "on"'),
        ({"on": "taken", "refuse": "No"}, "has already happened"),
        ({"on": "take", "refuse": "No", "once": True}, 'cannot be "once"'),
        ({"on": "take", "refuse": "No", "if": "chance 50"}, "Chance cannot decide"),
        ({"on": "take", "refuse": "No", "if": "actor has lmap"}, 'The nearest is "lamp"'),
        ({"on": "take", "refuse": "No", "if": "(n > 1"}, "not closed"),
        ({"on": "take", "refuse": "No", "if": "n >"}, "is missing"),
        ({"on": "take", "refuse": "No", "if": "(" * 40 + "n" + ")" * 40}, "nest more than"),
        ({"on": "take", "refuse": "No", "if": "not " * 5000 + "n"}, "longer than"),
        ({"on": "take", "refuse": "No", "if": "actor.__class__"}, "Nothing is called"),
        ({"on": "take", "refuse": "No", "if": "__import__('os')"}, "Nothing is called"),
        ({"on": "take", "after": {"scroe": 1}}, 'The nearest is "score"'),
        ({"on": "take", "after": {"score": [1, 2]}}, "too many values"),
        ({"on": "take", "after": {"else": "Hm"}}, 'needs an "if"'),
        ({"on": "take", "after": {"set": {"m": 1}}}, "A variable is declared"),
        ({"on": "take", "after": {"set": {"actor.exp": 1}}}, "cannot be set"),
        ({"on": "take", "after": {"set": {"contains": "cup"}}}, "cannot be set later"),
        ({"on": "take", "after": {"add": {"place.dark": 1}}}, "is not a number"),
        ({"on": "take", "after": {"pose": ["cup", 1]}}, "Only the game itself"),
    ],
)
def test_a_fault_names_its_cause(rule, words):
    with pytest.raises(PackError) as caught:
        with_rules(rule)
    assert words in str(caught.value)


def test_a_refusal_carries_its_name_and_changes_nothing():
    game = with_rules({"name": "too_hot", "on": "take", "refuse": "{self} [are] too hot"})
    before, turn = game.state(), game.send("take bell")
    assert (turn.ok, turn.refusal, turn.text) == (False, "too_hot", "The bell is too hot.")
    assert game.state() == before


def test_instead_once():
    game = with_rules({"on": "take", "once": True, "instead": "It slips"})
    assert [game.send("take bell").text for _ in range(2)] == ["It slips.", "You take the bell."]


def test_an_instead_rule_may_repeat_what_it_replaced():
    game = with_rules({"on": "take", "instead": ["You brace yourself", {"take": True}]})
    assert game.send("take bell").text == "You brace yourself.\nYou take the bell."


def test_effects_pass_the_same_checks():
    game = with_rules({"on": "take", "instead": ["Hm", {"take": "Zul"}]})
    turn = game.send("take bell")
    assert not turn.ok
    assert "Hm" not in turn.text


def test_set_and_add():
    game, text = after_taking([{"add": {"n": 2, "actor.gold": "n * 2"}, "set": {"mood": "cross"}}, "{n} {mood}"])
    assert (game.player.gold, text.split("\n")[1]) == (20, "5 cross.")


def test_a_value_set_out_of_range_is_refused():
    game, _ = after_taking({"add": {"actor.gold": -11}})
    assert game.player.gold == 10


def test_set_reads_prose_names_and_conditions_as_a_definition_would():
    game, _ = after_taking({"set": {"description": "Cracked {n} times", "aliases": "gong", "Yard.dark": True}})
    assert game.send("x gong").text.startswith("Cracked 3 times.")
    assert "dark" in game.send("north").text


def test_move_spawn_destroy_and_tag():
    game, _ = after_taking(
        [{"move": ["cup", "Yard"], "spawn": {"like": "nail", "count": 2}}, {"destroy": "lamp"}, {"tag": "rung"}]
    )
    assert game.find("cup")[0].parent.name == "Yard"
    assert (len(game.find("nail")), game.find("lamp")) == (2, [])
    assert "rung" in game.find("bell")[0].tags


def test_a_delay_and_a_repeat():
    game = with_rules(
        {"on": "take", "delay": 3, "after": "Dong"}, {"every": 2, "until": "n = 5", "after": {"add": {"n": 1}}}
    )
    assert ["Dong" in game.send(line).text for line in ("take bell", "z", "z", "z")] == [False, False, True, False]
    game.send("wait 1 hour")
    assert game.state()["world/"]["$n"] == 5


def test_a_variable_is_a_parameter_of_a_kind():
    kinds = {"portal": {"variables": {"goal": "Hall"}, "rules": {"on": "take", "instead": {"move": ["actor", "goal"]}}}}
    game = Game(BASE, {"kinds": kinds, "things": {"bell": {"is": "portal", "variables": {"goal": "Yard"}}}})
    game.send("take bell")
    assert game.player.parent.name == "Yard"


def test_a_new_verb_completes_and_takes_rules():
    game = with_rules({"on": "jangle", "after": "Ding"}, verbs={"jangle": {"aliases": "jiggle"}})
    assert game.complete("jangle ")[0].lower() == "jangle bell"
    assert [game.send(line).text for line in ("jiggle bell", "jangle cup")] == ["Ding.", "Nothing happens."]


@pytest.mark.parametrize("rule", [{"on": "jangle", "if": "done"}, {"on": "jangle", "delay": 5}, {"on": "any"}])
def test_a_new_verb_is_never_met_with_silence(rule):
    game = with_rules({**rule, "after": {"add": {"n": 1}}}, verbs={"jangle": {}})
    assert game.send("jangle bell").text == "Nothing happens."


def test_a_new_verb_left_to_chance_gives_exactly_one_answer():
    game = with_rules({"on": "jangle", "if": "chance 50", "after": "Ding"}, verbs={"jangle": {"otherwise": "Clunk"}})
    assert {game.send("jangle bell").text for _ in range(20)} == {"Ding.", "Clunk."}


def test_the_score_can_be_asked_for():
    game, _ = after_taking({"score": 3})
    assert "Score: 3." in game.send("score").text


def test_prose_varies_and_cannot_reach_python():
    description = [{"if": "n > 3", "text": "Loud"}, "{actor.__class__} {0} {self.description}"]
    text = Game(BASE, {"things": {"bell": {"description": description}}}).send("x bell").text
    assert "{0}" in text
    assert "Character" not in text
    assert "Loud" not in text


@pytest.mark.rolls_back
def test_rules_that_set_each_other_off_for_ever_lose_only_their_turn():
    game = with_rules({"on": "take", "after": {"drop": True}}, {"on": "drop", "after": {"take": True}})
    before = game.state()
    assert not game.send("take bell").ok
    assert game.state() == before
