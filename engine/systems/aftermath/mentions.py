"""The things that a place's description names in full. They are marked there, and so need no list."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...narration.english import noun
from ...narration.styles import END, THING
from ...narration.templates import Filled
from ...world import Entity
from ...world.traits import FIXED, HIDDEN, UNLISTED
from ...world.words import split_sentences
from .descriptions import ABSENCE

# Placeholders and verbs are matched so as to be passed over.
_TEMPLATE = r"\{[^}]*\}|\[[^]]*\]"
_DETERMINED = r"\b(?:an?|the|some|one|your|his|her|\w+'s) (?:[\w-]+,? ){0,2}$"
# A coconut shy is no coconut.
_NAME_ENDS = re.compile(
    r"[^ ]|$| (\w+(s|ed|ing)|\w\w|and|are|with|that|which|from|near|beside|under|over|above|lie|hang|stand|sit|lean)\b"
)
# In a crowded place nobody reads for names.
_MOST_THINGS = 60


def named_in(text: str, place: Entity) -> list[Entity]:
    things = place.contents if len(place.contents) <= _MOST_THINGS else ()
    names = [noun(one).bare for one in things]
    return [
        one
        for one, name in zip(things, names, strict=True)
        if one.section == "things"
        and not (one[UNLISTED] or one[HIDDEN])
        and name.lower() in text.lower()
        and (one[FIXED] or (one.home is place and names.count(name) == 1))
        and _is_named(str(text), name, one.world[ABSENCE], one[FIXED] or one.matches("furniture"))
    ]


@lru_cache(maxsize=1024)
def _is_named(text: str, name: str, absence: tuple[str, ...], is_bulky: bool) -> bool:
    """A small thing that is missed is a lost puzzle, so "the key is gone" and "a smell of cheese" do not count."""
    for sentence in split_sentences(re.sub(_TEMPLATE, "", text).lower()):
        if found := re.search(rf"(?<![\w-]){re.escape(name.lower())}(?![\w'-])", sentence):
            is_there = {*re.findall(r"\w+", sentence)}.isdisjoint(absence)
            is_pointed_out = " " in name or re.search(_DETERMINED, sentence[: found.start()])
            if is_bulky or (is_there and is_pointed_out and _NAME_ENDS.match(sentence, found.end())):
                return True
    return False


def with_things_marked(text: str, things: Iterable[Entity]) -> str:
    names = sorted((re.escape(noun(one).bare) for one in things), key=len, reverse=True)
    if not names:
        return text
    pattern = rf"(?i){_TEMPLATE}|(?<![\w-])({'|'.join(names)})(?![\w'-])"
    marked = re.sub(pattern, lambda found: f"{THING}{found[1]}{END}" if found[1] else found[0], text)
    return Filled.of(marked, text.values, text.counts) if isinstance(text, Filled) else marked
