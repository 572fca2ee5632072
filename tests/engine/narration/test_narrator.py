import pytest

from questbus import Character, Item
from questbus.engine.narration import Narrator, Phrase
from questbus.engine.narration.narrator import end_line
from questbus.engine.narration.styles import plain, spans


@pytest.fixture
def tell(stage):
    def tell(template, viewer=None, **values):
        things = {role: Item(name=one) if isinstance(one, str) else one for role, one in values.items()}
        return plain(Narrator(stage.world).tell(Phrase(template, things), viewer))

    return tell


def test_one_template_serves_each_viewer(tell):
    zul, rat = Character(name="xXZulXx"), Character(name="rat")
    template = "{actor} [push] {target} and [try] {actor:their} luck"
    assert tell(template, zul, actor=zul, target=rat) == "You push the rat and try your luck."
    assert tell(template, rat, actor=zul, target=rat) == "xXZulXx pushes you and tries their luck."
    assert tell(template, zul, actor=rat, target=rat) == "The rat pushes itself and tries its luck."


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("apple", "An apple is here; the apple, apples."),
        ("boots", "Some boots are here; the boots, boots."),
        ("The Grey Key", "The Grey Key is here; The Grey Key, The Grey Keys."),
        ("bag of nails", "A bag of nails is here; the bag of nails, bags of nails."),
        ("hourglass", "An hourglass is here; the hourglass, hourglasses."),
        ("unicorn knife", "A unicorn knife is here; the unicorn knife, unicorn knives."),
        ("some straw", "Some straw is here; the straw, straws."),
    ],
)
def test_articles_plurals_and_agreement(tell, name, expected):
    assert tell("{item:a} [are] here; {item}, {item:plural}", item=name) == expected


def test_a_list_counts_like_things(tell):
    things = [Item(name=name) for name in ("nail", "rope", "nail", "egg")]
    assert tell("{things:a} [lie] here", things=things) == "2 nails, a rope and an egg lie here."


@pytest.mark.parametrize(
    ("line", "ended"),
    [("Done", "Done."), ("Done!", "Done!"), ('"Go."', '"Go."'), ("Exits:", "Exits."), ("(a)", "(a)."), ("", "")],
)
def test_the_period_rule(line, ended):
    assert end_line(line) == ended


def test_names_and_prose_stay_text(tell):
    assert tell("{item} {unknown} {item.__class__}", item="{actor} [go]") == "The {actor} [go] {unknown}."
    assert tell("{item}", item="x\x1b[2J\x01b") == "The x [2J b."


def test_things_are_marked_for_colour(stage):
    text = Narrator(stage.world).tell(Phrase("Take {item}", {"item": Item(name="key")}), None)
    assert list(spans(text)) == [("", "Take the "), ("thing", "key"), ("", ".")]
