"""An author's description, without what has stopped being true since the game began."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...narration.clauses import clauses_of, has_a_verb
from ...narration.english import head_of, noun
from ...narration.pruning import Changes, Gone, pruned
from ...narration.templates import Filled
from ...world import Entity, Field, Location, Prose, Query
from ...world.entity import PARENT
from ...world.fields import TAG
from ...world.perception import is_lit
from ...world.shapes import Flag, Many, Table, Word
from ...world.traits import DEAD, DESCRIPTION, UNLISTED
from ...world.words import split_sentences
from ...world.world import starting_contents
from ..items.looks import DISTURBED

FOLLOWING = Field(
    "descriptions_follow", False, Flag(), "Whether descriptions leave out what is gone or changed.", on="settings"
)
BELIED: Field[Mapping[str, tuple[str, ...]]] = Field(
    "belied",
    {},
    Table(Many(Word())),
    'Words that are untrue of a thing once it has gained a tag, or lost one ("not closed").',
    on="settings",
)
ABSENCE: Field[tuple[str, ...]] = Field(
    "absence", (), Many(Word()), "Words that show that a sentence is not about what is there now.", on="settings"
)

_CONDITIONAL = re.compile(r"\{if .*?(?:\{end\}|$)", re.DOTALL)
_VIEW = re.compile(r"(?i)\b(through|beyond|outside|looks?|overlooks?|shows?|faces?|frames?|view|see|far|horizon)\b")
HAS_A_VIEW = Query(
    "overlooking",
    lambda one: is_a_view(str(own.source) if (own := one[DESCRIPTION]) else told_of_by_its_place(one, one) or ""),
    "Its description, or its place's, tells what is seen through it.",
)

_NO_SIGHT = re.compile(r'[{["]|[^.]$|\b(north|south|east|west|leads?|exits?|here)', re.IGNORECASE)
# In that table, this stands for having had something put in it or on it.
_FILLED = "filled"
_DEEPEST, _LONGEST_GLIMPSE = 4, 18


def as_it_is(description: Prose, owner: Entity, viewer: Entity) -> str:
    """Its template, which is empty if none of it holds. What the author put under a condition is always trusted."""
    world, text = owner.world, description.template({"self": owner, "actor": viewer})
    if not world[FOLLOWING]:
        return text
    subjects = _subjects(owner, str(text))
    gone, untrue = _what_differs(owner, subjects) if subjects else ({}, {})
    if (owner.own or owner.contents) and (words := _belied(owner)):
        untrue[""] = words
    if not (gone or untrue):
        return text
    left = pruned(text, Changes(gone, untrue, world[ABSENCE]), _unconditional(description.source).__contains__)
    return Filled.of(left, text.values, text.counts) if isinstance(text, Filled) else left


def _unconditional(source: Any) -> str:
    if isinstance(source, str):
        return _CONDITIONAL.sub("\n", source)
    if isinstance(source, Mapping):
        return "" if "if" in source else _unconditional(list(source.values()))
    return "\n".join(map(_unconditional, source)) if isinstance(source, list | tuple) else ""


def _subjects(owner: Entity, text: str) -> dict[str, tuple[Gone, list[Entity]]]:
    """The words of the text that name what the owner began with, each with a prototype for every such thing."""
    memo = owner.definition.memo.setdefault("subjects", {})
    if text not in memo:
        if len(memo) > 8:
            memo.clear()
        words = _words(text)
        found: dict[str, tuple[Gone, list[Entity]]] = {}
        for like in (*_began_with(owner, _DEEPEST), *_doors(owner)):
            for word, use in _words_for(like).items():
                if word in words:
                    found.setdefault(word, (use, []))[1].append(like)
        # One door that has been opened leaves "shut doors" true.
        is_many = {word: use.is_plural and not noun(likes[0]).is_plural for word, (use, likes) in found.items()}
        memo[text] = {word: pair for word, pair in found.items() if len(pair[1]) > 1 or not is_many[word]}
    subjects: dict[str, tuple[Gone, list[Entity]]] = memo[text]
    return subjects


def _began_with(holder: Entity, depth: int) -> Iterator[Entity]:
    for like, _ in starting_contents(holder.definition):
        if like.section != "locations":
            yield like
        if like.section == "things" and depth:
            yield from _began_with(like, depth - 1)


def _doors(owner: Entity) -> list[Entity]:
    ways = owner.exits.values() if isinstance(owner, Location) else ()
    return [way.door for way in ways if way.door is not None]


def _words_for(thing: Entity) -> dict[str, Gone]:
    named, is_alive = noun(thing), thing.section == "characters"
    one, several = (head_of(name).lower().rpartition(" ")[2] for name in (named.bare, named.several))
    words = {one: Gone(named.is_plural, named.is_proper, is_alive)}
    return words if named.is_proper else {several: Gone(is_plural=True, is_alive=is_alive)} | words


def _in_place(holder: Entity) -> Iterator[Entity]:
    """What it holds, but for what has been carried off or shifted within it."""
    for thing in holder.contents:
        if thing.section == "characters" and (not thing[DEAD] or DEAD.key not in thing.own):
            yield thing
        elif (
            thing.section == "things"
            and not thing[DISTURBED]
            and (thing.home is holder or not thing.is_placed or holder.section == "locations")
        ):
            yield thing
            yield from _in_place(thing)


def _what_differs(
    owner: Entity, subjects: Mapping[str, tuple[Gone, list[Entity]]]
) -> tuple[dict[str, Gone], dict[str, set[str]]]:
    here: dict[str, list[Entity]] = {}
    for thing in dict.fromkeys((*_in_place(owner), *(door for door in _doors(owner) if door.exists))):
        has_fallen = isinstance(thing.home, Entity) and thing.home is not thing.parent and thing.home.is_within(owner)
        for word in () if has_fallen and thing.section == "things" else _words_for(thing):
            if word in subjects:
                here.setdefault(word, []).append(thing)
    gone, untrue = {}, {}
    for word, (use, began) in subjects.items():
        if word not in here:
            gone[word] = use
        elif use.is_plural and len(here[word]) < len(began):
            gone[word] = use._replace(is_fewer=True)
        elif words := set.intersection(*map(_belied, here[word])):
            untrue[word] = words
    return gone, untrue


def _belied(thing: Entity) -> set[str]:
    """Only a change counts: a hearth that an author says is burning need not have the tag."""
    is_filled = thing.section == "things" and any(one.home is not thing for one in thing.contents)
    return {*thing.world[BELIED].get(_FILLED, ()) * is_filled} | {
        word
        for state, words in (thing.world[BELIED].items() if thing.own else ())
        if thing.own.get(TAG + state.removeprefix("not ")) is (not state.startswith("not "))
        for word in words
    }


def told_of_by_its_place(thing: Entity, viewer: Entity) -> str | None:
    """The sentence in which its place's description tells of it, while it lies as it did."""
    place = thing.home
    text = place[DESCRIPTION] if place is not None and place is thing.parent is thing.place else None
    if place is None or text is None or thing.section != "things" or thing.own.keys() - {PARENT}:
        return None
    word = next(reversed(_words_for(thing)))
    if sum(word in _words_for(one) for one in place.contents) > 1:
        return None
    others = {other for one in place.contents if one is not thing for other in _words_for(one)}
    for sentence in split_sentences(as_it_is(text, place, viewer)):
        is_plain = not {*"{["} & {*sentence} and _words(sentence).isdisjoint(thing.world[ABSENCE])
        # "Most of it is on the bench" needs the sentence before it.
        is_plain = is_plain and _words(sentence.lower().partition(word)[0]).isdisjoint(("it", "them", "they", "its"))
        if is_plain and word in _words(sentence):
            parts = [sentence] if others.isdisjoint(_words(sentence)) else filter(has_a_verb, clauses_of(sentence))
            # "A birdbath keeps its head above them" needs the clause before it.
            parts = [one for one in parts if one == sentence or _words(one).isdisjoint(("it", "them"))]
            if told := next((one for one in parts if word in _words(one) and others.isdisjoint(_words(one))), None):
                return told[0].upper() + told[1:]
    return None


def is_as_told(thing: Entity, viewer: Entity) -> bool:
    """Its author has told of it, and nothing has happened to it since. A guess at its state could only contradict."""
    is_untouched = not thing.own.keys() - {PARENT} and not any(starting_contents(thing.definition))
    return is_untouched and _is_described(thing, viewer)


def _is_described(thing: Entity, viewer: Entity) -> bool:
    return thing.world[FOLLOWING] and (thing[DESCRIPTION] or told_of_by_its_place(thing, viewer)) is not None


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w-]+", text.lower()))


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
