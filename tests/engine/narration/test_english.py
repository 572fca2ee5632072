"""Plurals and articles, against inflect, over the nouns that the standard pack knows."""

from pathlib import Path

import pytest

from questbus import Game
from questbus.engine.narration.english import article_of, head_plural, noun
from questbus.engine.packs.json_files import read_json

STANDARD = Path(__file__).parents[3] / "content" / "standard"


@pytest.mark.parametrize(
    ("name", "one", "several"),
    [
        ("guardsman", "a guardsman", "guardsmen"),
        ("talisman", "a talisman", "talismans"),
        ("hero", "a hero", "heroes"),
        ("unidentified potion", "an unidentified potion", "unidentified potions"),
        ("unicorn", "a unicorn", "unicorns"),
        ("atlas", "an atlas", "atlases"),
        ("usurper's ring", "a usurper's ring", "usurper's rings"),
        ("man-at-arms", "a man-at-arms", "men-at-arms"),
        ("werewolf", "a werewolf", "werewolves"),
        ("handkerchief", "a handkerchief", "handkerchiefs"),
        ("x-ray", "an x-ray", "x-rays"),
        ("hourglass", "an hourglass", "hourglasses"),
        ("teeth", "some teeth", "teeth"),
        ("bag of nails", "a bag of nails", "bags of nails"),
    ],
)
def test_one_and_several(name, one, several):
    named = noun(Game({"locations": {"Cell": {"contains": [name]}}}).find(name)[0])
    assert (named.indefinite, named.several) == (one, several)


@pytest.mark.slow
def test_thousands_of_nouns_agree_with_inflect():
    """It has faults of its own, such as "thiefs" and "a ushanka", and puts "-oes" on most words in "-o"."""
    english = pytest.importorskip("inflect").engine()
    tables = (read_json(path).data["words"].get("nouns", {}) for path in STANDARD.glob("words-*.json"))
    words = {word.strip() for table in tables for listed in table.values() for word in str(listed).split(",")}
    words = sorted(word for word in words if word.isalpha() and word.islower() and not word.endswith("s"))
    assert len(words) > 2000
    articles = [word for word in words if f"{article_of(word)} {word}" != english.a(word)]
    plurals = [word for word in words if word[-1] != "o" and head_plural(word) != english.plural_noun(word)]
    assert len(articles) < len(words) / 1000, articles
    assert len(plurals) < len(words) / 150, plurals


def test_a_doer_takes_the_plural_before_its_particle():
    assert [head_plural(one) for one in ("passer-by", "hanger-on", "add-on")] == ["passers-by", "hangers-on", "add-ons"]
