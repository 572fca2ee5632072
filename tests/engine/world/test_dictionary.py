import pytest

from questbus.engine.parsing.other_words import LIKELY, SURE, closeness
from questbus.engine.world.dictionary import look_up, nearness, nouns_for, relevance


@pytest.mark.parametrize(
    ("form", "plain"), [("mice", "mouse"), ("kegs", "keg"), ("stolen", "steal"), ("wolves", "wolf")]
)
def test_a_word_is_found_by_its_plain_form(form, plain):
    assert nearness(form, plain) > 0.7


@pytest.mark.parametrize("word", ["", "zzyzx", "#", "a|b", "naïve", "~", "ss", "ing"])
def test_what_is_no_word_has_no_entry(word):
    assert look_up(word) is None
    assert nearness(word, "table") == 0


def test_a_noun_comes_before_its_broader_words():
    assert nouns_for("keg")[:2] == ("keg", "barrel")
    assert nouns_for("sharpen") == ()


@pytest.mark.parametrize(
    ("typed", "word"),
    [("bird", "gull"), ("flowers", "dahlias"), ("case", "suitcase"), ("boat", "narrowboat"), ("sub", "submersible")],
)
def test_a_word_does_for_a_narrower_or_a_longer_one(typed, word):
    assert closeness(typed, word) >= SURE


@pytest.mark.parametrize(
    ("typed", "word"),
    [("key", "monkey"), ("car", "carpet"), ("prince", "princess"), ("fox", "foxglove"), ("table", "tablet")],
)
def test_spelling_alone_is_not_enough(typed, word):
    assert closeness(typed, word) < LIKELY


def test_words_have_most_to_do_with_the_text_that_answers_them():
    toll, goats = (["toll"], ["silver", "pieces", "cross"]), (["goats"], ["big", "one", "butted", "river"])
    assert relevance(["fee"], *toll) > relevance(["fee"], *goats) + 0.15
    assert relevance([], *toll) == 0
