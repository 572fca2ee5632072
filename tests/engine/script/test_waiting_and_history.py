"""Effects that wait for an answer, what has been done, setbacks, distance, and scripts that go too far."""

import json

import pytest

from questbus import Game, PackError
from questbus.engine.game.session import Session
from questbus.engine.systems.story.questions import open_choices

BASE = {
    "variables": {"n": 2000, "cost": 1.5},
    "facts": {"the plot": {}, "the ford": {}},
    "locations": {
        "Hall": {"contains": ["bell", "bun", "box"], "exits": {"north": "Yard"}},
        "Yard": {"contains": ["Zul", "rose"]},
    },
    "things": {"bun": {"edible": True}, "box": {"is": "container", "open": True}},
    "characters": {"Zul": {"knows": "the plot", "topics": {"rose": "Mine"}}},
}


def on_push(effects, **more):
    return BASE, {"things": {"bell": {"rules": {"on": "push", "instead": effects}}}}, more


def ask(say, yes="Good", **more):
    return {"question": {"say": say, "answers": {"yes": yes, "no": "Pity"}, **more}}


def replies(game, *lines):
    return [game.send(line).text.replace("\n", " ") for line in lines]


WAITS = {
    "in a list": ([ask("A?"), "End"], ["A?", "Good. End."]),
    "in a step": ({**ask("A?"), "say": "End"}, ["A?", "Good. End."]),
    "within an if": ([{"if": "true", "then": [ask("A?"), "Mid"]}, "End"], ["A?", "Good. Mid. End."]),
    "within a routine": ([{"do": "quiz"}, "End"], ["Q?", "Good. Done. End."]),
    "for a second": ([ask("A?"), ask("B?"), "End"], ["A?", "Good. B?", "Good. End."]),
    "for a tree": ([ask("A?", [ask("B?"), "Mid"]), "End"], ["A?", "B?", "Good. Mid. End."]),
    "with its names": ([{"let": {"x": "n + 1"}}, ask("A?"), "{x}"], ["A?", "Good. 2,001."]),
    "for the last": ([ask("A?", {"last": True, "say": "Bye"}, again=True), "End"], ["A?", "Bye. End."]),
    "not for one that is not put": ([ask("A?", **{"if": "false"}), "End"], ["End."]),
}


@pytest.mark.parametrize(("effects", "expected"), WAITS.values(), ids=WAITS)
def test_what_follows_a_question_waits(effects, expected):
    game = Game(*on_push(effects, routines={"quiz": [ask("Q?"), "Done"]}))
    assert replies(game, "push bell", *["yes"] * (len(expected) - 1)) == expected


def test_what_waits_outlasts_a_wrong_answer_but_not_a_departure():
    game = Game(*on_push([ask("A?", otherwise="No"), {"score": 1}]))
    replies(game, "push bell", "perhaps", "north", "south", "yes")
    assert game.score == 0
    replies(game, "push bell", "perhaps", "yes")
    assert game.score == 1


def test_what_waits_is_undone_saved_and_follows_an_edit(tmp_path):
    with Game(*on_push([ask("A?"), "Old"]), save=tmp_path / "game.save") as game:
        assert replies(game, "push bell", "yes", "undo")[1] == "Good. Old."
    with Game(*on_push([ask("A?"), "New"]), save=tmp_path / "game.save") as game:
        assert replies(game, "no") == ["Pity. New."]


def test_each_player_is_waited_for_apart():
    vote = {"each": "player", "question": {"choices": {"Aye": "So"}}, "say": "Thanks, {actor:name}"}
    game = Game(*on_push([vote, "All asked"]), shared=True)
    bo, cy = game.join("Bo"), game.join("Cy")
    assert game.send("push bell", player=bo).text.endswith("All asked.")
    assert game.send("aye", player=cy).text == "So.\nThanks, Cy."
    assert (open_choices(bo), open_choices(cy)) == (["Aye"], [])


HISTORY = {
    "actor has eaten bun": "eat bun",
    "actor has rubbed the box": "rub box",
    "actor has closed the box": "close box",
    "not actor has not examined box": "x box",
    "box has been taken": "take box",
    "every container has been dropped": "take box. drop box",
    "number of things in Hall that actor has not examined = 2": "x bun",
}


@pytest.mark.parametrize(("sentence", "line"), HISTORY.items())
def test_what_has_been_done_to_a_thing_is_asked_saved_and_undone(sentence, line, tmp_path):
    packs = BASE, {"things": {"bell": {"text": f"{{if {sentence}}}Yes{{else}}No{{end}}"}}}
    with Game(*packs, save=tmp_path / "game.save") as game:
        assert replies(game, "read bell", line)[0] == "No."
    with Game(*packs, save=tmp_path / "game.save") as game:
        assert replies(game, "read bell", "undo", "undo", "read bell")[::3] == ["Yes.", "No."]


def test_what_one_player_has_done_another_has_not():
    game = Game(*on_push("{if actor has rubbed box}Mine{else if box has been rubbed}Theirs{end}"), shared=True)
    bo, cy = game.join("Bo"), game.join("Cy")
    game.send("rub box", player=bo)
    assert [game.send("push bell", player=one).text for one in (bo, cy)] == ["Mine.", "Theirs."]


def test_a_tag_after_has_is_still_a_tag():
    game = Game(*on_push("{if actor has closed box}Yes{else}No{end}"))
    assert replies(game, "close box", "push bell", "take box", "push bell")[1::2] == ["No.", "Yes."]


SAID = [
    ("{cost:0.00} {cost * 4:00}", "1.50 06."),
    ("{replace('Here', 'E', 3)}", "H3r3."),
    ("{roll 1} {random container}", "1 the box."),
    ({"let": {"both": "{n} and {cost}"}, "say": "{both}"}, "2,000 and 1.5."),
    ({"each": "first edible thing in place", "say": "{it}"}, "The bun."),
    ({"each": "fact that Zul knows", "say": "{fact:name}"}, "plot."),
    ("{if actor is player and Zul is not a player and place is a room}Yes{end}", "Yes."),
    ([{"go": "{way to Hall}"}, "Here"], "Here."),
]


@pytest.mark.parametrize(("effects", "text"), SAID)
def test_what_is_said(effects, text):
    assert Game(*on_push(effects)).send("push bell").text == text


def test_a_report_knows_where_the_thing_was():
    game = Game(BASE, {"rules": {"on": "take", "report": "From {origin}"}})
    assert replies(game, "put bun in box", "take bun")[1] == "From the box."


def test_a_rule_on_any_deed_can_name_it():
    game = Game(BASE, {"rules": {"on": "any", "if": "item is bun", "refuse": "Do not {deed} {item}{tool}"}})
    assert replies(game, "eat bun", "take box") == ["Do not eat the bun.", "You take the box."]


def test_a_name_follows_the_state_of_each_thing(tmp_path):
    packs = BASE, {"things": {"box": {"called": "{if empty}empty{else}full{end} {name}"}}}
    with Game(*packs, save=tmp_path / "game.save") as game:
        assert "an empty box" in game.opening.text
        game.send("put bun in box")
    with Game(*packs, save=tmp_path / "game.save") as game:
        assert replies(game, "take full box", "undo", "undo", "take box")[::3] == [
            "You take the full box.",
            "You take the empty box.",
        ]


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ({"rules": {"on": "take", "after": "A", "else": "B"}}, '"else" goes with "when"'),
        ({"rules": {"when": "box has been frobbed", "after": "A"}}, '"frobbed" names no event'),
        ({"rules": {"when": "replace('a', 'b')", "after": "A"}}, '"replace" takes a text'),
        ({"verbs": {"slice": {"assumes": "item"}}}, 'needs a condition in "suits"'),
        ({"verbs": {"r2d2": {}}}, "only letters and spaces"),
    ],
)
def test_faults(more, fault):
    with pytest.raises(PackError, match=fault):
        Game(BASE, more)


def test_what_is_afar_is_seen_and_spoken_to_but_not_touched():
    game = Game(BASE, {"locations": {"Yard": {"afar": "actor has bell"}}})
    assert not game.send("x rose").ok
    assert replies(game, "take bell", "take rose", "ask Zul about rose", "throw bell at Zul")[1:] == [
        "The rose is too far away.",
        'Zul says, "Mine."',
        "Zul is too far away.",
    ]


def test_setbacks_can_be_answered():
    rules = [
        {"on": "refused eat", "after": "{deed}, {item}, {reason}"},
        {"on": "misunderstood", "if": "text contains 'snag'", "instead": {"obey": "{replace(text, 'snag', 'take')}"}},
        {"on": "misunderstood", "after": "Try again"},
    ]
    game = Game(BASE, {"rules": rules})
    refusal = game.send("eat bell")
    assert refusal.text.endswith(f"eat, the bell, {refusal.refusal}.")
    assert replies(game, "snag bun", "x owl") == ["You take the bun.", 'You see no "owl" here. Try again.']
    assert "Try again" not in game.send("take").text


def test_only_deeds_are_obeyed():
    game = Game(*on_push([{"obey": "undo"}, {"obey": {"actor": "Zul", "text": "take rose. south"}}]))
    replies(game, "take bun", "push bell")
    assert [game.find(name)[0].parent.name for name in ("bun", "rose", "Zul")] == [game.player.name, "Zul", "Hall"]


def test_a_verb_may_be_several_words_and_assume_a_slot():
    verb = {"syntax": "{item} with {tool}", "suits": {"tool": "tool is edible"}, "assumes": "tool", "do": "With {tool}"}
    game = Game(BASE, {"verbs": {"prop up": verb}, "rules": {"on": "prop up box", "after": "Firm"}})
    assert replies(game, "prop up box", "prop up bell with bun") == ["With the bun. Firm.", "With the bun."]


def test_a_built_in_verb_prefers_what_suits():
    pears = {"locations": {"Hall": {"contains": ["red pear", "old pear"]}}}
    game = Game(BASE, pears, {"verbs": {"take": {"suits": {"item": "item is not old pear"}}}})
    assert game.send("take pear").text == "You take the red pear."


@pytest.mark.rolls_back
def test_a_script_that_goes_too_far_is_named_by_its_line(tmp_path):
    rules = [{"on": "push", "instead": ["Fine", {"then": {"repeat": "n", "say": "Dong"}}]}]
    (tmp_path / "loop.json").write_text(text := json.dumps({"rules": rules}, indent=1))
    line = text[: text.index('"then"')].count("\n") + 1
    told = Game(BASE, tmp_path / "loop.json").send("push bell").text
    assert told.endswith(f'loop.json:{line}: A "repeat" comes to 2,000, and the most is 1,000.')


@pytest.mark.slow
@pytest.mark.rolls_back
def test_an_author_is_told_where_rules_set_each_other_off():
    rules = [{"on": "take", "after": {"drop": "item"}}, {"on": "drop", "after": {"take": "item"}}]
    session = Session([BASE, {"rules": rules}], author=True)
    session.begin()
    assert session.send("take bun").text.endswith(":1: This rule is among some that set each other off for ever.")
