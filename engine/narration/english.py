"""Articles, plurals, pronouns and agreement."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..world import Entity, Field
from ..world.shapes import Flag, Many, Text
from ..world.traits import ARTICLE, PLURAL, PRONOUN

PLAIN_PLACES: Field[tuple[str, ...]] = Field(
    "plain_places", (), Many(Text()), 'A place named with these words alone is "the old mill".', on="settings"
)
PASSED = Field("passed", "through", Text(), 'The word for going by it on a journey, such as "across".', on="locations")
PLAINLY_NAMED = Field("plainly_named", False, Flag(), 'Its name is a common noun: "the anteroom".', on="locations")

_STOOD_ON = re.compile(
    r"(?i)\b(landing|roof|rooftop|bridge|deck|stairs|beach|shore|balcony|terrace|platform|ledge|jetty|pier|quay|lawn)$"
)
_IRREGULAR_VERBS = {
    "are": "is",
    "have": "has",
    "were": "was",
    "aren't": "isn't",
    "haven't": "hasn't",
    "don't": "doesn't",
}
# The first that fits a word gives its plural. Each takes in compounds, as "guardsman" and "werewolf".
_PLURALS = [
    (re.compile(f"(?:{pattern})$", re.IGNORECASE), ending)
    for pattern, ending in (
        (r"(sheep|deer|fish|trout|salmon|\bcod|\bcarp|moose|bison|swine|grouse|series|species|\wcraft|folk)", r"\1"),
        (r"(chassis|corps|offspring|pence|djinn|mackerel|haddock|\bbream|\bplaice|samurai)", r"\1"),
        (
            r"(\b(?:hu|sha|talis|otto|cai|cay|ger|ro|nor|dol|dober|pull|des|brah|walk)man|mongoose|\bblouse|sab..tooth)",
            r"\1s",
        ),
        ("(m)an", r"\1en"),
        ("(f)oot", r"\1eet"),
        ("(t)ooth", r"\1eeth"),
        ("(g)oose", r"\1eese"),
        (r"(m|\bl|(?:wood|book)l)ouse", r"\1ice"),
        (r"(\bd)ie", r"\1ice"),
        ("(child)", r"\1ren"),
        (r"(\box)", r"\1en"),
        ("(pe)rson", r"\1ople"),
        (r"(kni|wi|\bli)fe", r"\1ves"),
        (r"(cal|hal|el|wol|lea|loa|shea|thie|dwar|scar|whar|hoo)f", r"\1ves"),
        ("(s|x)is", r"\1es"),
        (r"(cact|fung|\bradi|nucle|stimul|alumn|bacill|\bloc|\bmag|sarcophag|cub|homuncul|alveol|bronch)us", r"\1i"),
        (r"(\b(?:larv|alg|vertebr|alumn))a", r"\1ae"),
        (r"(\b(?:bacteri|dat|strat|ov|errat|candelabr))um", r"\1a"),
        (r"(phenomen|criteri)on", r"\1a"),
        (r"(\b(?:cod|vert|vort))ex", r"\1ices"),
        (r"(\b(?:qui|whi|fe)z)", r"\1zes"),
        ("(hero|[mt]ato|echo|torpedo|veto|volcano|tornado|mosquito|domino|buffalo|[bc]argo|grotto)", r"\1es"),
        (r"(stomach|(?:tri|mon|olig|hier|ethn|tetr)arch|epoch|eunuch|\bloch|\btech)", r"\1s"),
        ("([sxz]|[cs]h)", r"\1es"),
        ("([^aeiou]|qu)y", r"\1ies"),
    )
]
_SEVERAL = re.compile(r"(s|(\b|s|wo|ch|er|le|se)men|children|people|teeth|geese|\b(feet|mice|lice|oxen|cattle))$")
# These end in "s", and are one thing.
_SINGULAR = re.compile(
    r"(ss|[^ae]us|[^k]is|'s|\b(atlas|canvas|gas|lens|alias|bias|cosmos|chaos|thermos|rhinoceros|pancreas|nucleus"
    r"|caduceus|species|series|summons|gallows|crossroads|barracks))$"
)
_PRONOUNS = {
    "you": ("you", "you", "your", "yourself"),
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "her", "herself"),
    "it": ("it", "it", "its", "itself"),
    "they": ("they", "them", "their", "themselves"),
}
CASES = ("they", "them", "their", "themselves")
_AFTER_HEAD = re.compile(r" (?:of|in|on|with|for|from) | \(|-(?:in-law|at-arms|of-|in-waiting)|(?<=er)-(?=by$|on$|up$)")
# A vowel that is said as "you" or "wa" takes "a", and a silent "h" takes "an".
_TAKES_A = r"uni(?![nm]|d[^i])|unanimo|u[bcfhjkqrstv][aeiou]|ukr|eu|ewe|onc?e(\b|time)|oui[jd]|u\b|(?-i:U[A-Z]{1,2}\b)"
_TAKES_AN = re.compile(
    rf"(?!{_TAKES_A})[aeiouàáâäéèêíóö]|hour|honest|hono|heir|8|1[18](\b|th)|[fhlmnrsx](\b(?!')|\d)|ytt", re.IGNORECASE
)
# Letters that are read out one by one, the first of which begins with a vowel's sound.
_SPELT = re.compile(r"[AEFHILMNORSX](?:[^AEIOU\Wa-z]{1,3}|[^AEIOU\Wa-z]{2}[AEIOU])\b")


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
    memo = entity.definition.memo if entity.wording is None else entity.wording
    if "noun" not in memo:
        memo["noun"] = _noun(entity.name, entity[ARTICLE], entity[PLURAL], entity.section)
        if entity.section == "locations" and entity[ARTICLE] is None and _is_plain(entity):
            called = f"the {entity.name.lower()}"
            memo["noun"] = memo["noun"]._replace(definite=called, indefinite=called, is_proper=False)
        elif entity.section == "locations" and entity[ARTICLE] is None and _is_named_for(entity):
            memo["noun"] = memo["noun"]._replace(definite=f"the {entity.name}", indefinite=f"the {entity.name}")
    found: Noun = memo["noun"]
    return found


def _is_plain(place: Entity) -> bool:
    """Whether its capitals are only those of a heading."""
    plain = " ".join(place.world[PLAIN_PLACES]).split()
    *before, last = place.name.lower().split() or [""]
    is_common = place[PLAINLY_NAMED] or (last in plain and all(one in plain or one.endswith("ing") for one in before))
    return place.name.replace("'s", "").istitle() and is_common


def _is_named_for(place: Entity) -> bool:
    """As the Hall of Pillars is, and West of House is not."""
    head, of, _ = place.name.lower().partition(" of ")
    is_a_side = head.endswith(("north", "south", "east", "west"))
    return bool(of) and not is_a_side and {*head.split()} <= {*" ".join(place.world[PLAIN_PLACES]).split()}


def _noun(name: str, article: str | None, several: str, section: str) -> Noun:
    first, _, rest = name.partition(" ")
    if rest and first in ("a", "an", "some", "the") and article is None:
        name, article = rest, first
    capitalised = name != name.lower() if section == "characters" else name[:1].isupper()
    is_proper = article == "" or (article is None and (capitalised or section == "guilds"))
    head = head_of(name)
    is_plural = several == name or (not is_proper and bool(_SEVERAL.search(head)) and not _SINGULAR.search(head))
    several = several or (name if is_plural else head_plural(name))
    if is_proper:
        return Noun(name, name, name, several, True, is_plural, {})
    article = article or ("some" if is_plural else article_of(name))
    return Noun(name, f"the {name}", f"{article} {name}", several, False, is_plural, {})


def word_for_in(place: Entity) -> str:
    """One is in the kitchen or the courtyard, on the landing, and at the mill, or at Fellside."""
    if place[PLAINLY_NAMED] and _STOOD_ON.search(place.name):
        return "on"
    return "in" if place[PASSED] in (PASSED.default, "across") and not noun(place).is_proper else "at"


def article_of(name: str) -> str:
    return "an" if _TAKES_AN.match(name) or _SPELT.match(name) else "a"


def head_of(name: str) -> str:
    """The name up to its main word: "bag" of "bag of nails"."""
    return _AFTER_HEAD.split(name, maxsplit=1)[0]


def head_plural(name: str) -> str:
    head = head_of(name)
    before, space, word = head.rpartition(" ")
    return before + space + _plural(word) + name[len(head) :]


@lru_cache(maxsize=4096)
def _plural(word: str) -> str:
    for pattern, ending in _PLURALS:
        if pattern.search(word):
            return pattern.sub(ending, word)
    return f"{word}s"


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
