"""Tables, loops in text, and what a pack can say of a verb."""

import pytest

from questbus import Game, PackError

BASE = {
    "pack": {"format": 2},
    "settings": {"as_written": True},
    "tables": {
        "ranks": [{"least": 0, "title": "Novice"}, {"least": 5, "title": "Looter"}],
        "lore": {"owl|owls": "Wise", "barn owl": "Pale", "7": "Lucky", "gem": "Bright", "ruby": "Red"},
        "wares": {"ruby": {"cost": 3}},
    },
    "kinds": {"gem": {}},
    "things": {"ruby": {"is": "gem"}, "opal": {"is": "gem"}},
    "characters": {"Zul": {}},
    "locations": {"Hall": {"contains": ["bell", "ruby", "opal", "Zul"], "exits": {"north": "Yard"}}, "Yard": {}},
}


def game_with(more, **options):
    return Game(BASE, {"pack": {"format": 2}, **more}, **options)


def on_push(effects):
    return {"things": {"bell": {"rules": {"on": "push", "instead": effects}}}}


def clock(game):
    return game.player.world.now


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        ("{(last row of ranks where it.least <= 4).title}", "Novice."),
        ("{number of rows of ranks}, {(entry 2 of ranks).title}", "2, Looter."),
        ({"each": "first row of ranks", "say": "{it.title}"}, "Novice."),
        ([{"let": {"top": "last row of ranks"}}, "{top.title} at {top.least}"], "Looter at 5."),
        ("{entry 'Owls' of lore} {entry 'a barn owl' of lore} {entry 7 of lore}", "Wise Pale Lucky."),
        ("{entry ruby of lore} {entry opal of lore} {entry bell of lore or 'Dull'}", "Red Bright Dull."),
        ("{(entry ruby of wares).cost + 1} {(entry opal of wares).cost or 9}", "4 9."),
        ("{each gem in place}{gem:a} glints.{end}", "A ruby glints. An opal glints."),
        ("{each gem in Yard}{it}{else}None{end}", "None."),
        ("{each row of ranks}{if it.least}{each gem}{it:name}{end} {it.title}{end}{end}", "ruby opal Looter."),
    ],
)
def test_what_is_looked_up(effects, expected):
    assert game_with(on_push(effects)).send("push bell").text == expected


def test_a_row_waits_for_an_answer_through_a_save(tmp_path):
    more = on_push(
        [{"let": {"top": "last row of ranks"}}, {"question": {"answers": {"yes": "{top.title}"}, "say": "?"}}]
    )
    with game_with(more, save=tmp_path / "save") as game:
        game.send("push bell")
    with game_with(more, save=tmp_path / "save") as game:
        assert game.send("yes").text == "Looter."


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ({"tables": {"odd": [{"cost": 1}, {"cots": 2}]}}, '"cots" is not a column'),
        ({"tables": {"odd": 3}}, "A table is a list of rows"),
        (on_push({"each": "row of ranks", "if": "it.titel", "say": "x"}), 'The nearest is "title"'),
        (on_push("{each gemm}x{end}"), '"gemm"'),
        ({"verbs": {"hint": {"do": "Try harder"}}}, '{"on": "hint", "instead"'),
        ({"verbs": {"take": {"right": "none"}}}, '"take" is built in'),
        ({"verbs": {"undo": {"minutes": 3}}}, '"undo" is built in'),
        ({"verbs": {"wait": {"minutes": 3}}}, '"wait" is built in'),
    ],
)
def test_what_could_not_work_is_a_fault(more, fault):
    with pytest.raises(PackError) as caught:
        game_with(more)
    assert fault in str(caught.value)


def test_a_verb_may_be_named_like_an_event():
    verbs = {
        "move": {"do": ["It shifts", {"move": ["item", "Yard"]}]},
        "set": {"do": {"set": {"item.name": "set {item:name}"}}},
        "say": {"syntax": "{text}", "do": "Hush"},
    }
    game = game_with({"verbs": verbs, "rules": {"on": "move opal", "refuse": "Stuck"}, **on_push({"move": "ruby"})})
    assert [game.send(line).text for line in ("move opal", "push bell", "say hello")] == [
        "Stuck.",
        "It shifts.",
        "Hush.",
    ]
    assert game.find("ruby")[0].parent.name == "Yard"
    game.send("set opal")
    assert game.find("set opal")


def test_a_built_in_verb_takes_the_minutes_that_it_is_given():
    verbs = {"take": {"minutes": 0}, "examine": {"minutes": 2}, "go": {"minutes": 5}}
    game = game_with({"verbs": verbs, "rules": {"every": "turn", "after": {"score": 1}}})
    start, seen = clock(game), []
    for line in ("take ruby", "x opal", "west", "north", "undo"):
        game.send(line)
        seen.append((clock(game) - start, game.score))
    assert seen == [(0, 0), (2, 1), (2, 1), (7, 2), (2, 1)]


def test_those_minutes_hold_in_a_shared_world():
    game = game_with({"verbs": {"take": {"minutes": 2}}}, shared=True)
    ann = game.join("Ann")
    game.send("take ruby", player=ann)
    game.tick()
    assert not ann.contents
    game.tick()
    assert [one.name for one in ann.contents] == ["ruby"]


@pytest.mark.parametrize(("as_written", "expected"), [(False, ["Dong.", "Dong."]), (True, ["No.", "Dong."])])
def test_a_refusal_outranks_only_a_later_instead(as_written, expected):
    refuse, instead = {"on": "push", "refuse": "No"}, {"on": "push", "instead": "Dong"}
    things = {"bell": {"rules": [refuse, instead]}, "gong": {"rules": instead}}
    hall = {"contains": ["bell", "gong"], "rules": refuse}
    game = Game({"settings": {"as_written": as_written}, "things": things, "locations": {"Hall": hall}})
    assert [game.send(f"push {one}").text for one in things] == expected


def test_a_phrasing_may_leave_out_what_is_assumed():
    verb = {"phrasings": "buff up", "assumes": "item", "suits": {"item": "item is gem"}, "do": "{item} [shine]"}
    game = game_with({"verbs": {"buff": verb}})
    assert game.send("buff up").text == "That could mean the ruby or the opal."
    game.send("take ruby. north")
    assert game.send("buff up").text == "The ruby shines."
    game.send("drop ruby. south. take opal. north. drop opal. south")
    assert game.send("buff up").refusal == "one_thing_suits"


def test_a_name_follows_a_change_within_the_script():
    more = on_push([{"tag": "cracked"}, "{self:a}"])
    more["things"]["bell"]["called"] = "{if cracked}cracked {end}{name}"
    assert game_with(more).send("push bell").text == "A cracked bell."


def test_a_stat_can_be_shown_in_words():
    game = game_with({"stats": {"mood": {"most": 3, "text": "{if mood > 2}sunny{else}grim{end}"}}})
    assert "Mood: sunny." in game.send("status").text
