"""The words that a thing answers to, and how well some words fit it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..narration.english import head_of, head_plural, noun, person_of
from ..packs.naming.phrases import singulars
from ..world import Entity
from ..world.traits import ALIASES, DEAD, PLURAL
from .tokens import ARTICLES, without_article, words_of

# How well words fit: its whole name; an alias or words that include its main one; other words of its name; its tags.
NAME, NOUN, PART, TRAIT = 3, 2, 1, 0
_FILLERS = frozenset((*ARTICLES, "of", "in", "on", "and", "with", "to", "for", "from", ".", ",", "!", "?", "&"))
_OPENERS = frozenset(("and", ",", "then"))
# Each word that points back, with what it is kept under.
PRONOUNS = {
    **dict.fromkeys(("it", "that", "this"), "it"),
    **dict.fromkeys(("them", "those"), "them"),
    **dict.fromkeys(("me", "myself", "self", "yourself"), "me"),
    "him": "him",
    "her": "her",
}
CALLED_BY = {"he": ("him",), "she": ("her",), "they": ("him", "her", "them"), "it": ("it", "him", "her")}
# How well words fit, and whether they speak of several.
Fit = tuple[int, bool]


class Lexicon(NamedTuple):
    # Its name as it is offered: in quotes if it would otherwise be read as something else.
    label: str
    name: tuple[str, ...]
    aliases: frozenset[tuple[str, ...]]
    heads: frozenset[str]
    plurals: frozenset[str]
    # Every word above.
    words: frozenset[str]
    # Each word of its names with the one after it, so that a chain is not cut inside "Dr. West".
    pairs: frozenset[tuple[str, str]]

    def fit(self, words: tuple[str, ...]) -> Fit | None:
        if words == self.name:
            return NAME, False
        if not self.words.issuperset(words):
            return None
        if words in self.aliases:
            return NOUN, False
        # "Ship in" is no way to name a ship in a bottle.
        if words[0] in _FILLERS or words[-1] in _FILLERS:
            return None
        if not self.plurals.isdisjoint(words):
            return NOUN, True
        return PART if self.heads.isdisjoint(words) else NOUN, False


def lexicon(thing: Entity) -> Lexicon:
    memo = thing.definition.memo if thing.wording is None else thing.wording
    if "lexicon" not in memo:
        memo["lexicon"] = _lexicon(noun(thing).bare, thing[ALIASES], thing[PLURAL])
    found: Lexicon = memo["lexicon"]
    return found


@lru_cache(maxsize=8192)
def _lexicon(name: str, aliases: tuple[str, ...], plural: str) -> Lexicon:
    names = [name, *aliases]
    phrases = [without_article(words_of(one)) for one in names]
    words = {word for one in names for word in words_of(one)}
    words |= {
        piece for word in words for piece in (*word.split("-"), word.removesuffix("'s"), re.sub("['-]", "", word))
    }
    heads = {word for one in names for word in words_of(head_of(one))[-1:]}
    heads |= {word.rpartition("-")[2] for word in heads}
    plurals = {word for one in (plural, *map(head_plural, names)) for word in words_of(one)} - words
    singles = {one for word in heads if word.endswith("s") and not word.endswith("us") for one in singulars(word)}
    pairs = frozenset(pair for phrase in phrases for pair in zip(phrase, (*phrase[1:], ""), strict=False))
    everything = frozenset(words | plurals | singles)
    return Lexicon(
        _label(name, phrases[0]),
        phrases[0],
        frozenset(phrases[1:]),
        frozenset(heads | singles),
        frozenset(plurals),
        everything,
        pairs,
    )


def fitting(words: tuple[str, ...], things: Iterable[Entity]) -> list[tuple[Fit, Entity]]:
    return [(fit, thing) for thing in things if (fit := lexicon(thing).fit(words)) is not None]


def label_of(thing: Entity) -> str:
    return lexicon(thing).label


def _label(name: str, words: tuple[str, ...]) -> str:
    is_plain = not words or not (words[0] in _OPENERS or words[-1] in ("and", ",") or " ".join(words) in PRONOUNS)
    return name if is_plain else f'"{name}"'


def words_for(things: Sequence[Entity]) -> tuple[str, ...]:
    """The pronouns that could stand for them."""
    if len(things) > 1:
        return ("them",)
    named, section = noun(things[0]), things[0].section
    if named.is_plural or (section == "things" and " of " in named.bare and named.bare.endswith("s")):
        return ("them", "it")
    if section == "things" and things[0][DEAD]:
        return CALLED_BY["it"]
    return ("it",) if section == "things" else CALLED_BY[person_of(things[0])] if section == "characters" else ()
