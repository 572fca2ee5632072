"""The grammar of a name: where its main phrase ends, what follows "of", its count, and a word's singular."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ...world.words import fold

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]*)?|[,;:(]")
# As in "built-in shelf", where it links nothing.
_PARTICLE = re.compile(r"-(?:in|on|off|over|like)(?= )")
_ARTICLES = frozenset(("a", "an", "the", "some", "any", "his", "her", "their", "your", "my", "its", "this", "these"))
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_COUNTS = {word: at for at, word in enumerate(_NUMBERS, 1)} | {"dozen": 12, "twenty": 20, "hundred": 100}
_VAGUE_COUNTS = {"couple": 2, "few": 3, "several": 4, "many": 6, "numerous": 6}
_LINKS = frozenset(
    "of with in on at by for from to into onto upon under underneath beneath below above over behind beside besides "  # noqa: SIM905
    "near nearby next against along alongside around across atop inside outside within without between among amongst "
    "through throughout toward towards off that which who where whose named called "
    "leading depicting showing portraying featuring describing saying overlooking is are as like and or , ; : (".split()
)
# Words that follow a noun as a participle does, though they have no such ending.
_IRREGULAR = frozenset(
    "stuck hung strewn bound woven built laid kept hidden thrown worn torn sunk held found grown overgrown hewn "  # noqa: SIM905
    "drawn written laden meant fit ready inlaid clad made".split()
)
OF, HOLDS, MADE_OF, OBJECT = "of", "holds", "made of", "object"
_LONG_LINKS = {
    **dict.fromkeys((("filled", "with"), ("full", "of"), ("containing",), ("holding",)), HOLDS),
    **dict.fromkeys((("made", "out", "of"), ("made", "of"), ("made", "from"), ("made", "with")), MADE_OF),
}
_PLURAL_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("ice", "ouse")),
    *(("eet", "oot"), ("eeth", "ooth"), ("eese", "oose"), ("ren", ""), ("xen", "x"), ("i", "us"), ("ae", "a")),
)
_MOST_WORDS, _MOST_COUNTED = 40, 1000


class Phrase(NamedTuple):
    """ "Two old jugs of milk on a shelf" has the words "old jugs", the link "of" and the rest "milk on a shelf"."""

    words: tuple[str, ...]
    link: str
    rest: tuple[str, ...]
    number: int
    has_article: bool


def split(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_PARTICLE.sub("", fold(name)).replace("&", " and "))[:_MOST_WORDS])


def phrase_of(words: tuple[str, ...], after: int = 0) -> Phrase:
    """No link is looked for among the first `after` words, so that "coat of arms" can be kept whole."""
    start, count = 0, 1
    while start < len(words) - 1 and (words[start] in _ARTICLES or _count(words[start])):
        count, start = min(_MOST_COUNTED, count * (_count(words[start]) or 1)), start + 1
    if count > 1 and words[start] == OF and start < len(words) - 1:
        start += 1
    for end in range(max(start + 1, after), len(words)):
        for after_link in range(end + 1, end + 4):
            if link := _LONG_LINKS.get(words[end:after_link]):
                return Phrase(words[start:end], link, words[after_link:], count, start > 0)
        if words[end] in _LINKS:
            return Phrase(words[start:end], words[end], words[end + 1 :], count, start > 0)
        if words[end] in _ARTICLES and end > start + 1 and _is_verb(words[end - 1], words[end - 2]):
            return Phrase(words[start : end - 1], OBJECT, words[end:], count, start > 0)
    return Phrase(words[start:], "", (), count, start > 0)


def _is_verb(word: str, subject: str) -> bool:
    """As in "torches lining the walls" and "torches line the walls"."""
    return is_participle(word) or subject.endswith("s") != word.endswith("s")


def _count(word: str) -> int:
    return int(word) if word.isdecimal() and len(word) < 4 else _COUNTS.get(word) or _VAGUE_COUNTS.get(word, 0)


def _is_exact(word: str) -> bool:
    return word not in _VAGUE_COUNTS and _count(word) > 0


def each_of(name: str) -> tuple[int, list[tuple[str, str]]] | None:
    """For "two jugs of milk", 2 and each word that the main one may be the plural of, with the name that it makes."""
    words = name.split()
    numbers = list(takewhile(lambda word: word in ("a", "an") or _is_exact(word), map(str.lower, words[:-1])))
    rest = " ".join(words[len(numbers) :])
    if not any(map(_is_exact, numbers)) or not rest.islower():
        return None
    phrase = phrase_of(split(name))
    if phrase.number < 2 or not phrase.words or _count(words[len(numbers)]):
        return None
    plural, *forms = singulars(phrase.words[-1])
    # "Three sheep" has no plural ending, but "two handed sword" has none for another reason.
    forms = forms or [plural] * (len(phrase.words) == 1)
    rest = rest.removeprefix("of ").removeprefix("the ")
    return phrase.number, [(form, re.sub(rf"\b{re.escape(plural)}\b", form, rest, count=1)) for form in forms]


def singulars(word: str) -> Iterator[str]:
    """The word itself, and then whatever it could be the plural of."""
    yield word
    for ending, singular in _PLURAL_ENDINGS:
        if word.endswith(ending) and len(word) > len(ending) and not word.endswith("ss"):
            yield word[: -len(ending)] + singular
    if word.endswith(("'s", "s'")):
        yield word[:-2]


def is_participle(word: str) -> bool:
    return word in _IRREGULAR or (len(word) > 4 and word.endswith(("ing", "ed")))


def is_possessive(word: str) -> bool:
    return word.endswith(("'s", "s'"))
