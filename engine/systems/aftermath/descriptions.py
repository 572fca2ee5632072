"""An author's description, without what has stopped being true since the game began."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...narration.english import head_of, noun
from ...narration.pruning import Changes, Gone, pruned
from ...narration.templates import Filled
from ...world import Entity, Field, Location, Prose
from ...world.fields import TAG
from ...world.shapes import Flag, Many, Table, Word
from ...world.traits import DEAD
from ...world.world import starting_contents
from ..items.looks import DISTURBED, YIELDED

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
# In that table, these stand for having had something put in it or on it, and for having given up what it had.
_FILLED, _YIELDED = "filled", "yielded"
_DEEPEST = 4


def as_it_is(description: Prose, owner: Entity, viewer: Entity) -> str:
    """Its template, which is empty if none of it holds. What the author put under a condition is always trusted."""
    world, text = owner.world, description.template({"self": owner, "actor": viewer})
    if not world[FOLLOWING]:
        return text
    subjects = _subjects(owner, str(text))
    gone, untrue = _what_differs(owner, subjects) if subjects else ({}, {})
    if (owner.own or owner.section == "things") and (words := _belied(owner)):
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
        words = words_in(text)
        found: dict[str, tuple[Gone, list[Entity]]] = {}
        for like in (*_began_with(owner, _DEEPEST), *_doors(owner)):
            for word, use in words_for(like).items():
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


def words_for(thing: Entity) -> dict[str, Gone]:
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
        for word in () if has_fallen and thing.section == "things" else words_for(thing):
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
    is_emptied = thing[YIELDED] or (thing.section == "things" and _has_lost_all(thing))
    table = thing.world[BELIED]
    return {*table.get(_FILLED, ()) * is_filled, *table.get(_YIELDED, ()) * is_emptied} | {
        word
        for state, words in (table.items() if thing.own else ())
        if thing.own.get(TAG + state.removeprefix("not ")) is (not state.startswith("not "))
        for word in words
    }


def _has_lost_all(thing: Entity) -> bool:
    return any(starting_contents(thing.definition)) and not any(one.home is thing for one in thing.contents)


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[\w-]+", text.lower()))
