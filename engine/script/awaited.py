"""What an author's rules wait for: which thing is to go where, or to whom, and what a deed would turn up."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..bus import Event
from ..world import Entity, Field, Prose, World
from ..world.shapes import Many, Table, Text, Word
from ..world.traits import CONTAINER, SUPPORTER
from .rules import RULES, Rule

KINDRED: Field[Mapping[str, tuple[str, ...]]] = Field(
    "kindred",
    {},
    Table(Many(Word()), Text()),
    "For deeds or typed verbs, parted by bars, the events whose rules they may be meant for.",
    on="settings",
)
_NO_SORT = frozenset(("thing", "item", "tool", "character", "weapon", "vessel"))
_CODE = re.compile(r"\b(number|text|setting)\b")


def conditions_in(world: World) -> str:
    memo = world.root.definition.memo
    if "conditions" not in memo:
        memo["conditions"] = " ".join(str(one.source) for one in world.scripts.values() if one.sort != Prose.sort)
    return str(memo["conditions"])


def is_needed(thing: Entity) -> bool:
    """Whether some condition waits for the player to have it, or to do something with it."""
    name = re.escape(thing.definition.key)
    awaited = rf"\b((has|has no|item is) {name}|{name} is (not )?(in|on))\b"
    return bool(re.search(awaited, conditions_in(thing.world), re.IGNORECASE))


def wanted_with(thing: Entity, others: Iterable[Entity]) -> list[Entity]:
    """Of the others, those that the story means it to be put in or handed to."""
    if not thing.world[KINDRED]:
        return []
    return [one for one in others if one is not thing.parent and is_meant_for(thing, one)]


def is_meant_for(thing: Entity, holder: Entity) -> bool:
    """Whether an author's rule waits for it to be put there, or handed over."""
    is_fitted = tell_of(authored_rules(holder, thing.world.vocabulary.events["put"]), thing) and holder is not thing
    return is_fitted or is_wanted_by(holder, thing) or is_awaited_in(thing, holder)


def needed_for(thing: Entity, others: Iterable[Entity]) -> list[Entity]:
    """Of the others, those that its author's rules ask about."""
    rules = [rule for rule in thing[RULES] if rule.is_authored and thing.world[KINDRED]]
    return [one for one in others if one is not thing and tell_of(rules, one)]


def ways_to_come_by(word: str, things: Iterable[Entity]) -> Iterator[tuple[str, Entity]]:
    """Each verb and thing whose rule would bring to light something of that name."""
    brought = re.compile(rf"'spawn': \[?'[^']*\b{re.escape(word)}'", re.IGNORECASE)
    for thing in (one for one in things if one.world[KINDRED]):
        for verb in ("open", "search"):
            if any(
                brought.search(str(rule.source)) for rule in authored_rules(thing, thing.world.vocabulary.events[verb])
            ):
                yield verb, thing


def is_wanted_by(person: Entity, thing: Entity) -> bool:
    """Whether an author's rule tells what comes of that gift."""
    world, giving = person.world, [person.world.vocabulary.events[one] for one in ("give", "given")]
    general = [rule for rule in authored_rules(world.root, *giving) if tell_of([rule], person)]
    return bool(world[KINDRED]) and tell_of((*authored_rules(person, *giving), *general), thing)


def takes_a_code(rules: Iterable[Rule]) -> bool:
    return any(rule.is_authored and _CODE.search(str(rule.source.get("if"))) for rule in rules)


def is_ruled(thing: Entity) -> bool:
    return any(rule.is_authored for rule in thing[RULES])


def authored_rules(owner: Entity, *kinds: type[Event]) -> list[Rule]:
    return [rule for rule in owner[RULES] if rule.is_authored and any(one.kind in kinds for one in rule.on)]


def _sorts(thing: Entity) -> str:
    return "|".join(map(re.escape, thing.definition.kinds - _NO_SORT)) or "$^"


def tell_of(rules: Sequence[Rule], thing: Entity) -> bool:
    text = " ".join(f"{rule.source.get('on')} {rule.source.get('if')}" for rule in rules)
    return bool(re.search(rf"\b({_sorts(thing)})\b", text, re.IGNORECASE))


def is_awaited_in(thing: Entity, holder: Entity) -> bool:
    takes_things = holder.section in ("characters", "locations") or holder[CONTAINER] or holder[SUPPORTER]
    # A condition on where it began waits for it to be taken away.
    if holder in (thing, thing.home) or not takes_things:
        return False
    its, holders = (" ".join(str(rule.source) for rule in one[RULES] if rule.is_authored) for one in (thing, holder))
    inner, outer = re.escape(thing.definition.key), re.escape(holder.definition.key)
    pairs = ((inner, outer, conditions_in(thing.world)), (inner, "self", holders), ("self", outer, its))
    return any(
        re.search(rf"\b({one} is (not )?(in|on) {other}|{other} has (no )?{one})\b", text, re.IGNORECASE)
        for one, other, text in pairs
    )
