"""Articles, plurals, pronouns and agreement."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..world import Entity
from ..world.traits import ARTICLE, NAMING_KEYS, PLURAL, PRONOUN

_IRREGULAR_VERBS = {
    "are": "is",
    "have": "has",
    "were": "was",
    "aren't": "isn't",
    "haven't": "hasn't",
    "don't": "doesn't",
}
_IRREGULAR_PLURALS = {
    "foot": "feet",
    "tooth": "teeth",
    "goose": "geese",
    "mouse": "mice",
    "child": "children",
    "ox": "oxen",
    "man": "men",
    "woman": "women",
    "person": "people",
    "potato": "potatoes",
    "tomato": "tomatoes",
    **{word: word for word in ("sheep", "deer", "fish", "trout", "salmon")},
}
_PRONOUNS = {
    "you": ("you", "you", "your", "yourself"),
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "her", "herself"),
    "it": ("it", "it", "its", "itself"),
    "they": ("they", "them", "their", "themselves"),
}
CASES = ("they", "them", "their", "themselves")
_AFTER_HEAD = re.compile(r" (?:of|in|on|with|for|from) | \(")
_TAKES_AN = re.compile(r"(?!uni|use|uten|eu|ewe|one\b)[aeiouàáâäéèêíóö]|hour|honest|hono|heir|8|11\b|18\b")


class Noun(NamedTuple):
    bare: str
    definite: str
    indefinite: str
    several: str
    is_proper: bool
    is_plural: bool
    # The narrator's wordings of it so far, by style.
    styled: dict[str, str]


def noun(entity: Entity) -> Noun:
    memo = entity.definition.memo if not entity.own or NAMING_KEYS.isdisjoint(entity.own) else {}
    if "noun" not in memo:
        memo["noun"] = _noun(entity.name, entity[ARTICLE], entity[PLURAL], entity.section)
    found: Noun = memo["noun"]
    return found


def _noun(name: str, article: str | None, several: str, section: str) -> Noun:
    first, _, rest = name.partition(" ")
    if rest and first in ("a", "an", "some", "the") and article is None:
        name, article = rest, first
    capitalised = name != name.lower() if section == "characters" else name[:1].isupper()
    is_proper = article == "" or (article is None and (capitalised or section == "guilds"))
    head = head_of(name)
    is_plural = several == name or (
        not is_proper and head.endswith("s") and not head.endswith(("ss", "us", "is", "'s"))
    )
    several = several or (name if is_plural else head_plural(name))
    if is_proper:
        return Noun(name, name, name, several, True, is_plural, {})
    article = article or ("some" if is_plural else "an" if _TAKES_AN.match(name.lower()) else "a")
    return Noun(name, f"the {name}", f"{article} {name}", several, False, is_plural, {})


def head_of(name: str) -> str:
    """The name up to its main word: "bag" of "bag of nails"."""
    return _AFTER_HEAD.split(name, maxsplit=1)[0]


def head_plural(name: str) -> str:
    head = head_of(name)
    before, space, word = head.rpartition(" ")
    if word.endswith(("lf", "eaf", "oaf", "ife", "ief", "arf")) and not word.endswith("chief"):
        word = word.removesuffix("e")[:-1] + "ves"
    else:
        word = _IRREGULAR_PLURALS.get(word) or _with_s(word)
    return before + space + word + name[len(head) :]


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if word.endswith("y") and word[-2:-1] not in "aeiou" else word + "s"


def third_person(verb: str) -> str:
    """The form of "take" that follows "she"."""
    return _IRREGULAR_VERBS.get(verb) or (verb + "es" if verb.endswith(("go", "do", "cho")) else _with_s(verb))


def person_of(entity: Entity) -> str:
    """He, she, it or they."""
    named = noun(entity)
    return entity[PRONOUN] or (
        "they" if named.is_plural or (entity.section == "characters" and named.is_proper) else "it"
    )


def pronoun(person: str, case: str) -> str:
    return _PRONOUNS[person][CASES.index(case)]


def series(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0] if words else "nothing"
