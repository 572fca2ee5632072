"""Tells a clause of an author's text from a list or a fragment."""

import re
from itertools import pairwise

from ..world import Entity
from ..world.dictionary import is_a_verb, look_up
from .english import noun

_JOINTS = re.compile(r"(; |, (?:and|while|but) (?!it |they )| (?:and|while|but) (?=(?:an?|the) ))")
_HELPERS = frozenset(("is", "are", "has", "have"))
_DETERMINERS = frozenset(("a", "an", "the", "every", "some", "no", "two", "three"))
_LINKS = frozenset(("and", "or", "of", "with", "between", "among", "in", "on", "by", "to", "that", "which", "where"))
PLACINGS = "on|in|at|upon|across|against|behind|beside|by|near|above|over|under|beneath|below|next to|around|beyond"
_AFTER_A_NOUN = re.compile(
    rf"\s*(?:$|[^\w\s'’-]|(?:{PLACINGS}|along|between|through|into|\w\w|\w+(?:s|ed|ing|ly|en)|and|with|that|which|who"
    r"|for|from|here|there|are|have|lie|lean|stand|hang|sit|grow|run|line|cover|fill|rise|lay|sat|stood|hung|set|left"
    r"|where|when|while|the|full|can|will|still|too|a(?:jar|light|blaze|drift|float|part|side|sleep|wake|way|lone|lso|mong|top))\b)"
)


def ends_a_name(rest: str) -> bool:
    """Whether the noun before this text is a thing itself. Any other word makes a compound, as in "wolf pelt"."""
    return _AFTER_A_NOUN.match(rest) is not None


def has_a_verb(text: str) -> bool:
    """Whether it opens with a subject and a verb that agrees, as "rough stone walls and a roof" does not."""
    words = re.split("[,;:]", text.lower())[0].split()
    for at, (before, word) in enumerate(pairwise(words), 1):
        if before in ("that", "which", "where", "who"):
            return False
        agrees = is_a_verb(word) if before.endswith("s") else word.endswith("s") and is_a_verb(word[:-1])
        goes_on = words[at + 1 : at + 2] not in ([], ["and"], ["of"])
        if word in _HELPERS or (agrees and goes_on and before not in _DETERMINERS | _LINKS and word not in _LINKS):
            return True
    return False


def as_a_clause(sentence: str, place: object) -> str | None:
    """As it would read after the place's name and "where". None if it would not."""
    first, *rest = sentence.lower().split()
    names_it = isinstance(place, Entity) and noun(place).bare.lower().rpartition(" ")[2] in rest
    is_common = first in _DETERMINERS or (first not in ("it", "this", "you", "there") and look_up(first) is not None)
    fits = is_common and not names_it and has_a_verb(sentence) and not {*",;:"} & {*sentence}
    return sentence[0].lower() + sentence[1:] if fits else None


def clauses_of(sentence: str) -> list[str]:
    """Where whole ones are joined, each with a capital and no full stop. A list is never parted."""
    first, *rest = _JOINTS.split(sentence.removesuffix("."))
    found = [first]
    for joint, part in zip(rest[::2], rest[1::2], strict=True):
        if len(found[-1].split()) > 2 and not {*"{["} & {*sentence} and (joint == "; " or has_a_verb(part)):
            found.append(part)
        else:
            found[-1] += joint + part
    return [one[:1].upper() + one[1:] for one in found]
