"""What a place's description tells of one thing in it, which is truer than any guess from that thing's name."""

import re
from typing import Any

from ...narration.clauses import PLACINGS, clauses_of, ends_a_name, has_a_verb
from ...narration.english import noun
from ...world import Entity, Field, Query
from ...world.entity import PARENT
from ...world.perception import is_lit
from ...world.traits import BURNING, CLOSED, DESCRIPTION, UNLISTED
from ...world.words import split_sentences
from ...world.world import starting_contents
from ..talk.small_talk import TOLD
from .descriptions import ABSENCE, FOLLOWING, as_it_is, words_for, words_in

_VIEW = re.compile(r"(?i)\b(through|beyond|outside|looks?|overlooks?|shows?|faces?|frames?|view|see|far|horizon)\b")
HAS_A_VIEW = Query(
    "overlooking",
    lambda one: is_a_view(str(own.source) if (own := one[DESCRIPTION]) else told_of_by_its_place(one, one) or ""),
    "Its description, or its place's, tells what is seen through it.",
)

_NO_SIGHT = re.compile(r'[{["]|[^.]$|\b(north|south|east|west|leads?|exits?|here)', re.IGNORECASE)
_LONGEST_GLIMPSE = 18


def told_of_by_its_place(thing: Entity, viewer: Entity) -> str | None:
    """The sentence in which its place's description tells of it, while it lies as it did."""
    place = thing.home
    text = place[DESCRIPTION] if place is not None and place is thing.parent is thing.place else None
    if place is None or text is None or thing.section != "things" or thing.own.keys() - {PARENT}:
        return None
    word = next(reversed(words_for(thing)))
    if sum(word in words_for(one) for one in place.contents) > 1:
        return None
    others = {other for one in place.contents if one is not thing for other in words_for(one)}
    for sentence in split_sentences(as_it_is(text, place, viewer)):
        is_plain = not {*"{["} & {*sentence} and words_in(sentence).isdisjoint(thing.world[ABSENCE])
        # "Most of it is on the bench" needs the sentence before it.
        is_plain = is_plain and words_in(sentence.lower().partition(word)[0]).isdisjoint(("it", "them", "they", "its"))
        if is_plain and word in words_in(sentence):
            parts = [sentence] if others.isdisjoint(words_in(sentence)) else filter(has_a_verb, clauses_of(sentence))
            # "A birdbath keeps its head above them" needs the clause before it.
            parts = [one for one in parts if one == sentence or words_in(one).isdisjoint(("it", "them"))]
            if told := next((one for one in parts if word in words_in(one) and others.isdisjoint(words_in(one))), None):
                return told[0].upper() + told[1:]
            epithet = _epithet(sentence, thing, word) or _without_its_setting(sentence, word, others)
            if epithet and not thing[BURNING]:
                return epithet
    return None


def is_as_told(thing: Entity, viewer: Entity) -> bool:
    """Its author has told of it, and nothing has happened to it since. A guess at its state could only contradict."""
    is_untouched = not thing.own.keys() - {PARENT, CLOSED.key} and not any(starting_contents(thing.definition))
    return is_untouched and _is_described(thing, viewer)


def _is_described(thing: Entity, viewer: Entity) -> bool:
    return thing.world[FOLLOWING] and (thing[DESCRIPTION] or told_of_by_its_place(thing, viewer)) is not None


def glimpse_of(place: Entity, viewer: Entity) -> str | None:
    """What is noticed in passing: the first short sentence of its description that tells of no way out."""
    text = place[DESCRIPTION] if place.world[FOLLOWING] and is_lit(viewer) else None
    sentences = split_sentences(as_it_is(text, place, viewer)) if text is not None else ()
    fit = (one for one in sentences if 2 < len(one.split()) <= _LONGEST_GLIMPSE and not _NO_SIGHT.search(one))
    return next((one.removesuffix(".") for one in fit), None)


def is_a_view(sentence: str) -> bool:
    return bool(_VIEW.search(sentence))


def is_a_guess(thing: Entity, field: Field[Any], viewer: Entity) -> bool:
    """Whether it is scenery or has this only from its kind, while its author has described it in other words."""
    kinds = thing.definition.lineage[-2:-1]
    is_usual = thing[UNLISTED] or any(kind.values.get(field.key) == thing[field] for kind in kinds)
    return is_usual and _is_described(thing, viewer)


def _hints(thing: Entity) -> tuple[str, ...]:
    place, word = thing.place, next(reversed(words_for(thing)))
    own, around = (as_it_is(text, one, one) if one and (text := one[DESCRIPTION]) else "" for one in (thing, place))
    words = words_in(" ".join((thing.name, own, *(one for one in split_sentences(around) if word in words_in(one)))))
    return tuple(key for key, signs in thing.world[TOLD].items() if not words.isdisjoint(signs))


def _without_its_setting(sentence: str, word: str, others: set[str]) -> str | None:
    """ "A palm is dying", where it is "beside the desk" that it does so."""
    heads = (re.split(rf" (?:{PLACINGS}) ", one)[0] for one in clauses_of(sentence))
    told = (one for one in heads if word in words_in(one) and others.isdisjoint(words_in(one)))
    return next((one for one in told if re.search(rf"\b{word} (is|are) (?!standing|lying|sitting)\w+ing$", one)), None)


def _epithet(sentence: str, thing: Entity, word: str) -> str | None:
    """Its own few words in a list, if they say more than its name: "A dying spider plant"."""
    found = re.search(rf"(?i)\ban? (?:(?!(?:{PLACINGS}|and|of|with|the|an?) )[\w-]+,? ){{1,4}}{word}\b", sentence)
    is_more = found and ends_a_name(sentence[found.end() :]) and words_in(found[0][2:]) - words_in(noun(thing).bare)
    return found[0][0].upper() + found[0][1:] if found and is_more else None


HINTS = Query(
    "hints",
    _hints,
    'The keys of the setting "told" that have a word of its name, its description or its place\'s account of it.',
)
