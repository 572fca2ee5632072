"""The things that a place's description names. They are marked there, and so need no list."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ...narration.clauses import ends_a_name
from ...narration.english import noun
from ...narration.styles import END, THING
from ...narration.templates import Filled
from ...world import Entity, those_with
from ...world.traits import FIXED, HIDDEN, SUPPORTER, UNLISTED
from ...world.words import split_sentences
from ..story.players import MEMBER
from .descriptions import ABSENCE

# Placeholders and verbs are matched so as to be passed over.
_TEMPLATE = r"\{[^}]*\}|\[[^]]*\]"
_DETERMINED = r"\b(?:an?|the|some|one|your|his|her|\w+'s) (?:[\w-]+,? ){0,2}$"
# In a crowded place nobody reads for names.
_MOST_THINGS = 60


def named_in(text: str, place: Entity) -> dict[Entity, str]:
    """Each with its words there: its whole name, or for the only table in the room, "table"."""
    things = [*place.contents] if len(place.contents) <= _MOST_THINGS else []
    things += [one for holder in those_with(SUPPORTER, things) for one in holder.contents[:_MOST_THINGS]]
    heads, lower = Counter(noun(one).bare.rpartition(" ")[2] for one in things), text.lower()
    found: dict[Entity, str] = {}
    for one in things:
        name, is_bulky = noun(one).bare, one[FIXED] or one.matches("furniture")
        head, several = name.rpartition(" ")[2], noun(one).several.lower()
        if one[MEMBER] or one[UNLISTED] or one[HIDDEN] or head.lower()[:-1] not in lower:
            continue
        is_alone, absence = one.home is one.parent and heads[head] == 1, one.world[ABSENCE]
        if one.section != "things":
            # A portrait of the king does not say that the king is here.
            is_plain = is_alone and not re.search(rf"\b(of|for|to|by|from) (\w+ )?{re.escape(name.lower())}", lower)
            found |= {one: name} if is_plain and _is_named(str(text), name.lower(), absence, False) else {}
        elif (is_bulky or is_alone) and _is_named(str(text), name.lower(), absence, is_bulky):
            found[one] = name
        elif is_alone and " of " not in name and _is_named(str(text), head, absence, False):
            found[one] = head
        elif (is_bulky or heads[head] > 1) and one.home is one.parent and _is_named(str(text), several, absence, False):
            found[one] = several
    return found


@lru_cache(maxsize=1024)
def _is_named(text: str, name: str, absence: tuple[str, ...], is_sure: bool) -> bool:
    """A small thing that is missed is a lost puzzle, so "the key is gone" and "a smell of cheese" do not count."""
    for sentence in map(str.lower, split_sentences(re.sub(_TEMPLATE, "", text))):
        if found := re.search(rf"(?<![\w-]){re.escape(name)}(?![\w'-])", sentence):
            is_there = {*re.findall(r"\w+", _its_own_part(sentence, found.end()))}.isdisjoint(absence)
            before = sentence[: found.start()]
            is_pointed_out = " " in name or not before or re.search(_DETERMINED, before) or before.endswith(" are ")
            if is_sure or (is_there and is_pointed_out and ends_a_name(sentence[found.end() :])):
                return True
    return False


def _its_own_part(sentence: str, end: int) -> str:
    """In "a trunk, and a rug that does not lie flat", nothing is denied of either."""
    return sentence[:end] + re.split(r",|;| (?:that|which|where|who) ", sentence[end:])[0]


def with_names_marked(text: str, names: Iterable[str]) -> str:
    if not (escaped := sorted(map(re.escape, names), key=len, reverse=True)):
        return text
    pattern = rf"(?i){_TEMPLATE}|(?<![\w-])({'|'.join(escaped)})(?![\w'-])"
    marked = re.sub(pattern, lambda found: f"{THING}{found[1]}{END}" if found[1] else found[0], text)
    return Filled.of(marked, text.values, text.counts) if isinstance(text, Filled) else marked
