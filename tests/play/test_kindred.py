"""The right idea in another verb does what the author's rule waits for, and a deed of its own is left alone."""

import pytest

from questbus import Game

THINGS = {
    "vent": {"is": "fixture", "rules": [
        {"on": "open", "if": "actor has no screwdriver", "refuse": "The screws are tight"},
        {"on": "open", "instead": "The vent comes off"},
    ]},
    "safe": {"rules": [{"on": "type", "if": "number = 714", "instead": "Click"}, {"on": "type", "instead": "Buzz"}]},
    "bell": {"container": True, "rules": {"on": "ring", "if": "clapper is not in self", "refuse": "Dumb"}},
    "dynamite": {"rules": {"on": "burn", "if": "self is not in crack", "refuse": "Not here"}},
    "crack": {"is": ["container", "fixture"]},
    "music box": {"container": True, "closed": True, "rules": {"on": "turn", "instead": "It is wound"}},
    "mound": {"rules": {"on": "dig", "instead": "A key turns up"}},
    "generator": {"rules": {"on": "activate", "after": "The lights come up"}},
}  # fmt: skip
RAVEN = {"rules": {"on": "give", "if": "item is pear", "instead": "The raven drops the ring"}}


def told(line, *, settings=None, format=2):
    pack = {
        "pack": {"format": format, "player": "Ann"},
        "settings": settings or {},
        "locations": {"Yard": {"contains": [*THINGS, "raven"]}},
        "things": THINGS,
        "characters": {"Ann": {"contains": ["screwdriver", "pear", "clapper", "banana", "shovel"]}, "raven": RAVEN},
    }
    return Game(pack).send(line).text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("unscrew vent|pry vent|use screwdriver on vent|use screwdriver|remove vent", "The vent comes off."),
        ("enter 714|714|type 7-1-4 on safe|turn safe to 714|unlock safe with 714", "Click."),
        ("type 713|set safe to 1", "Buzz."),
        ("feed raven|throw pear to raven|use pear on raven|trade pear for ring", "The raven drops the ring."),
        ("fix bell|attach clapper to bell|hang clapper on bell|use clapper", "You put the clapper in the bell."),
        ("dig|dig up mound", "A key turns up."),
        ("put dynamite in crack|wedge dynamite in crack", "in the crack."),
        ("start generator", "You switch the generator on. The lights come up."),
    ],
)
def test_each_wording_reaches_the_rule(lines, reply):
    assert {line: told(line)[-len(reply) :] for line in lines.split("|")} == dict.fromkeys(lines.split("|"), reply)


@pytest.mark.parametrize("line", ["use banana on vent", "x vent", "kick vent", "show pear to raven", "eat pear"])
def test_another_idea_does_not(line):
    assert not any(words in told(line) for words in ("comes off", "drops the ring"))


def test_a_deed_that_works_as_typed_is_left_alone():
    assert told("open music box").startswith("You open the music box")
    assert told("set clapper down") == "You drop the clapper."
    assert told("wind music box") == "It is wound."
    assert "went wrong" not in told("use me")


def test_a_pack_can_turn_it_off():
    assert "comes off" not in told("unscrew vent", settings={"=kindred": {}})


@pytest.mark.parametrize(("word", "event"), [("kick", "punch"), ("unscrew", "turn"), ("switch_on", "activate")])
def test_a_rule_on_a_typed_word_is_told_its_event(word, event):
    with pytest.raises(Exception, match=f'types that makes the event "{event}"'):
        Game({"locations": {"Yard": {}}, "rules": {"on": word, "instead": "No"}})
