"""What a person knows that makes its written words out of date: deaths, thefts, gifts and things done."""

import re

from ...narration.english import head_of, noun
from ...world import Entity, Field, Prose, those_with
from ...world.dictionary import is_a_verb
from ...world.perception import can_see, visible
from ...world.traits import ALIASES, DEAD
from ...world.words import fold, split_sentences
from ..crime.law import MURDER, THEFT
from ..items.ownership import THIEF, owner_of
from ..story.frame import INTRO
from ..talk.facts import FACTS, LEARNT, Knowledge, knowledge
from ..talk.small_talk import DEATH, LOSS, SMALL_TALK
from ..talk.topics import WANTING
from .evidence import CALLED, SIGN

# The sorts of thing that it has been offered.
OFFERED: Field[frozenset[Entity]] = Field("offered", frozenset(), on="characters")
SEEN_TO = Field("seen_to", False)
_SEEKING = re.compile(
    r"\b(lost|missing|gone|stolen|vanished|hidden|hid|keeps|gave|took|borrowed|try the|(look|was|is) (in|under))\b"
)
_LACKING = re.compile(r"\b(no|not|nobody|nothing|cannot|(ca|wo|sha|could)n't|if|while|still|yet|broken|stuck|locked)\b")
_ADVISING = re.compile(r"\b(put|use|take|fit|goes|opens|fits|wear|pour|light|read)\b")


def plain_text(words: Prose | None) -> str:
    """Their text, unless they vary. Then they are taken as true."""
    text = words.source if words is not None else ""
    return text if isinstance(text, str) and "{if" not in text else ""


def may_go_stale(text: str) -> bool:
    """Whether it tells of a want, a lack or a thing to be done, and so of what play may change."""
    return bool(_SEEKING.search(fold(text)) or _LACKING.search(fold(text)) or _biddings(text))


def _biddings(text: str) -> list[str]:
    return [one for one in split_sentences(text) if is_a_verb(fold(one).split()[0]) or WANTING.search(fold(one))]


def is_sought(thing: Entity) -> bool:
    """The story opens by naming it."""
    intro = thing.world[INTRO]
    return thing.section == "things" and intro is not None and is_named_in(thing, str(intro.source))


def once_found(thing: Entity, words: Prose | None) -> str | None:
    """If the words tell of its loss or of where it began, what is left of them: what to do with it."""
    text = plain_text(words)
    homes = [one for one in (thing.home, thing.home and thing.home.place) if one is not None]
    sentences = split_sentences(text)
    stale = [one for one in sentences if _SEEKING.search(fold(one)) or any(is_named_in(it, one) for it in homes)]
    advice = [one for one in sentences if _ADVISING.search(fold(one))]
    # Quotation marks of its own cannot be cut apart.
    return " ".join(advice) if {*stale} - {*advice} and not (advice and {*'"“{['} & {*text}) else None


def wish_granted(person: Entity, giver: Entity, words: Prose | None) -> Entity | None:
    """What these words ask for, if it has been handed over since."""
    if not (text := plain_text(words)) or not person[OFFERED]:
        return None
    kept = {one.definition.entity for one in giver.descendants()}
    wishes = [one for one in split_sentences(text) if WANTING.search(fold(one))]
    taken = sorted(person[OFFERED] - kept, key=lambda one: one.name)
    return next((one for one in taken if any(is_named_in(one, wish) for wish in wishes)), None)


def is_known_lost(person: Entity, thing: Entity) -> bool:
    """It has died in play or been stolen, and the person has heard so, or sees the body or the gap."""
    if thing[DEAD]:
        is_seen = can_see(person, thing)
    elif thing[THIEF] is not None:
        is_missed = thing.home is not None and thing.home.place is person.place and owner_of(thing) is person
        is_seen = is_missed and not can_see(person, thing)
    else:
        return thing.parent is not thing.home and not can_see(person, thing) and thing in _heard_of(person)
    return not thing.definition.values.get(DEAD.key) and (is_seen or thing in _heard_of(person))


def outdated_by(person: Entity, words: Prose | None, title: str = "") -> list[Entity]:
    """The losses that it knows of and these words or their title name."""
    if not person.world[SMALL_TALK] or not (text := plain_text(words)):
        return []
    own = (one for one in person.world.changed if one.section == "things" and one[THIEF] is not None)
    lost = (one for one in dict.fromkeys((*_heard_of(person), *visible(person), *own)) if is_known_lost(person, one))
    return [one for one in lost if is_named_in(one, f"{title} {text}")]


def needless_in(person: Entity, words: Prose | None) -> list[Entity]:
    """The fixtures that these words bid the hearer see to, though that has been done."""
    if not (text := plain_text(words)) or not (done := those_with(SEEN_TO, person.world.changed)):
        return []
    return [thing for thing in done if any(is_named_in(thing, one) for one in _biddings(text))][:1]


def rumours_of(person: Entity, text: str) -> list[Knowledge]:
    """What it has heard of a crime, where the words name the crime or what it was done to."""
    words, crimes = set(re.findall(r"\w+", fold(text))), person.world.section(FACTS.name)
    meant = {fact for one in crimes if words.intersection(one[CALLED]) for fact in (one, one[SIGN])}
    signs = {one[SIGN] for one in crimes if one.definition.key not in (THEFT, MURDER)}
    heard = (one for one in person[LEARNT] if one.about is not None)
    return [
        one for one in heard if one.fact in meant or (one.fact in signs and one.about and is_named_in(one.about, text))
    ]


def is_named_in(thing: Entity, text: str) -> bool:
    """By its whole name, or the word that it would be known by: "the ring", "Hale"."""
    named = noun(thing)
    words = named.bare.split() if named.is_proper and " the " not in named.bare else head_of(named.bare).split()[-1:]
    names = (named.bare, *words[-1:], *named.bare.split(" the ")[:1], *thing[ALIASES])
    return any(re.search(rf"\b{re.escape(fold(name))}\b", fold(text)) for name in names if name)


def _heard_of(person: Entity) -> list[Entity]:
    return [one.about for one in knowledge(person) if one.about and one.fact.definition.key in (DEATH, LOSS)]
