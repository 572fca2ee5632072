"""What any command may end with: a tool, a direction, a setting, or a preposition and a thing.

A phrase fills a slot of the command where one suits it, then a field of the event, and else the event's `Manner`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from ..bus import Action, Event, Meta
from ..narration.english import noun
from ..script.arguments import parameters
from ..script.verbs import PackAction
from ..world import Entity
from ..world.dictionary import nouns_for
from ..world.manner import Manner, in_manner
from .command import Command
from .context import Context
from .directions import any_direction
from .lexicon import NOUN, fitting
from .reading import Reading
from .rewordings import word_class
from .slots import FreeText, Match, Miss, Named, Number, Slot
from .things import Things
from .tokens import SOFT_STOPS, Span, without_article, word_set, words_of
from .unnamed import mentioner

# Marks a match that belongs to the manner, and is no slot of the command.
ADDED, RELATION = "+", "+relation"
RELATIONS = {
    word: words.split()[0]
    for words in (
        *("with using", "under beneath below underneath", "in into inside", "on onto upon atop", "to toward towards"),
        *("beside by near", "around round", "across", "against", "behind", "over above", "through", "along", "at"),
        "between among amongst",
        *("down", "up", "off", "out", "past", "from", "for", "about", "until", "like", "as"),
    )
    for word in words.split()
}
# These open a preposition of two words, which means its second: "from under", "next to".
_LEADING = word_set("from next out up down over away close")
# What follows these is often no thing, and then asks for nothing: "jump for joy", "wait in silence".
_LOOSE = word_set("for about until like as in on at beside to")
_TURNS = {word: word for word in ("left", "right", "clockwise", "forward", "back", "over")} | {
    **dict.fromkeys(("anticlockwise", "counterclockwise", "widdershins"), "anticlockwise"),
    **dict.fromkeys(("backward", "backwards"), "back"),
}
TOOL = Things(lambda actor, thing: thing is not actor and 1 + thing.is_within(actor))
_TARGET, _NUMBER, _SETTING = Things(), Number(), FreeText("setting")
_DIRECTION = Named("direction", {}, lambda actor: any_direction(actor) | _TURNS, partial=False)
_MOST_CUTS = 4


def cuts(context: Context, span: Span) -> Iterator[int]:
    """After how many words a closing phrase may begin, the shortest phrase first."""
    keys = span.line.keys[span.start : span.end]
    if len(keys) > 2 and isinstance(_DIRECTION.match(context, span.after(len(keys) - 1)), Match):
        yield len(keys) - 1
    found = [at for at in range(1, len(keys) - 1) if keys[at] in RELATIONS or _is_double(keys[at : at + 2])]
    yield from found[: -_MOST_CUTS - 1 : -1]


def _is_double(words: tuple[str, ...]) -> bool:
    return words[0] in _LEADING and (words[1] in RELATIONS or words[1] == "of")


def extended(context: Context, head: Reading, phrase: Span, otherwise: Reading | Miss) -> Reading | Miss | None:
    """The command with the phrase; the reason, if the phrase names what is not here; None if it means nothing."""
    command, words = head.form.command, phrase.words
    is_explained = isinstance(otherwise, Miss) and otherwise.weight > 1
    if not takes_phrases(command) or head.is_a_last_resort or (is_explained and not head.is_whole):
        return None
    is_open = issubclass(command.event, PackAction)
    size = (len(words) > 1) + (len(words) > 2 and _is_double(words))
    rest, opening = phrase.after(size), words[:size]
    relation = next((RELATIONS[word] for word in reversed(opening) if word in RELATIONS), "")
    relation = "beside" if opening[1:] == ("to",) and opening[0] in ("next", "close") else relation

    def attach(name: str, slot: Slot) -> Reading | Miss:
        found = slot.match(context, rest)
        return found if isinstance(found, Miss) else head.plus(opening, name, found, rest.text)

    if relation in ("", "to") and head.is_whole:
        for role, slot in (("direction", _DIRECTION), ("number", _NUMBER))[: 1 + size]:
            if (is_open or role in parameters(command.event)) and isinstance(
                one := attach(ADDED + role, slot), Reading
            ):
                return one
    if not relation:
        return None
    # How or why it is done: "with my bare hands", "to see by"; or where: "off the roof".
    is_idle = not word_class("no thing").isdisjoint(rest.words[-1 - (relation == "with") :])
    # In "unlock it with the key and open it", a command follows.
    is_idle &= not any(one in SOFT_STOPS and verb in context.grammar.by_verb for one, verb in pairwise(words))
    is_idle = is_idle or (words[0] == "to" and words[1] in context.grammar.by_word and (len(words) > 2 or not is_open))
    is_idle = is_idle or bool(fitting(without_article(rest.words), [context.actor.place or context.actor]))
    if (
        head.is_whole
        and is_idle
        and (head.matches or relation != "at")
        and isinstance(_TARGET.match(context, rest), Miss)
    ):
        return head
    own = _own_slots(tuple(command.syntax)).get(relation)
    if own is not None and own not in head.matches:
        return attach(own, command.slots[own])
    if (relation == "from" or own is not None) and not is_open:
        return None
    if relation == "with":
        found = attach(ADDED + "tool", TOOL)
        return found if isinstance(found, Miss) or head.is_whole or head.covered == 1 else None
    name = _vacancy(head, relation, takes_any=is_open or bool(command.placed_by))
    if name is None and not head.is_whole and (head.covered > 1 or _things(command, head.missing)):
        return None
    found = attach(name, command.slots[name]) if name else attach(ADDED + "target", _TARGET)
    # In "turn dial to red", a red box is not meant.
    is_vague = isinstance(found, Miss) or (name is None and found.matches[ADDED + "target"].quality < NOUN)
    if relation == "to" and is_open and head.matches and head.is_whole and is_vague:
        return attach(ADDED + "setting", _SETTING)
    if isinstance(found, Reading):
        return found._replace(texts={**found.texts, RELATION: relation})
    if not head.is_whole:
        return found
    # In "sit on the sofa", a form of the verb did look for the thing.
    was_wanted = isinstance(otherwise, Miss) and otherwise.unseen is not None and otherwise.unseen.start >= rest.start
    if mentioner(context, rest.words[-1:]):
        # One may dig in the sand that is only told of, but not drop a rat in the chasm.
        is_where = relation in ("in", "on") and getattr(command.event, "minutes", 0) > 0
        is_where = is_where and phrase.line.words[0] not in word_class("easy")
        return head if not was_wanted or (is_where and not (head.matches and relation == "in")) else found
    # In "swing pick at seam again", the seam is no idle word.
    return head if not was_wanted and relation in _LOOSE and rest.words[-1] not in word_class("aside") else found


def takes_phrases(command: Command) -> bool:
    return not issubclass(getattr(command, "event", Meta), Meta)


def _things(command: Command, names: Any) -> list[str]:
    return [name for name in names if isinstance(command.slots.get(name), Things)]


def _vacancy(head: Reading, relation: str, *, takes_any: bool) -> str | None:
    """The slot that the thing is for: the verb's object in "pull on rope", and its second in "put mat under door"."""
    command = head.form.command
    if head.matches:
        return next(iter(_things(command, head.missing)), None) if takes_any else None
    if relation in ("beside", "for", "about", "until", "like", "as"):
        return None
    return next(iter(_things(command, head.missing or (command.slots if takes_any else ()))), None)


@cache
def _own_slots(syntax: tuple[str, ...]) -> dict[str, str]:
    """What its own forms end with holds for all its phrasings: `slay rat with sword`, as `attack rat with sword`."""
    pairs = (pattern.split()[-2:] for pattern in syntax if pattern.endswith("}") and " " in pattern)
    return {RELATIONS[word]: slot[1:-1] for words, slot in pairs for word in words.split("|") if word in RELATIONS}


def in_own_words(typed: str, reading: Reading, values: Iterable[Any], actor: Entity) -> str | None:
    """The command as it would be told back: "plug my hose into valve" is "plug the garden hose into the valve"."""
    said, rest = "", " ".join(word for word in words_of(typed) if word != "again")
    values = list(values)
    for at, (name, thing) in enumerate(zip(reading.matches, values, strict=True)):
        if isinstance(thing, Entity):
            words = re.escape(" ".join(without_article(words_of(reading.texts[name]))))
            if (found := re.search(rf" (?:(?:the|an?|my|some) )?{words}(?!\S)", rest)) is None:
                return None
            called = "yourself" if thing is actor else noun(thing).definite
            # Its lid is not the whole chest, nor the frost that is wiped off it the mirror.
            last = words.split()[-1]
            is_another_word = thing.section == "things" and nouns_for(last) and last not in thing.name.lower()
            is_another_word = is_another_word and reading.texts[name].lower().split()[0] not in RELATIONS
            called = f"the {words}" if is_another_word or thing in values[at + 1 :] else called
            called += "'s" * found[0].endswith("'s") * (not called.endswith("'s"))
            said, rest = f"{said}{rest[: found.start()]} {called}", rest[found.end() :]
    if not said:
        rest = re.sub(rf"(?<!the)(?<!my)(?<! a) (?=(?:{'|'.join(sorted(word_class('own')))})\b)", " your ", rest)
    return f"{said}{rest}".replace(" my ", " your ").replace(" myself", " yourself")


def with_manner(event: Event, added: Mapping[str, Any]) -> Event:
    """The attempt with what was added to it, by role."""
    if not isinstance(event, Action):
        return event
    if isinstance(tool := added.get("tool"), Entity) and tool.section == "characters":
        added = {"target": tool, "relation": "with", **added, "tool": None}
    declared = parameters(type(event))
    fields = {
        role: value
        for role, value in added.items()
        if role in declared and not getattr(event, role) and isinstance(value, declared[role].kinds[:1])
    }
    rest = {role: value for role, value in added.items() if role not in fields}
    event = replace(event, **fields)
    return in_manner(event, Manner(**rest)) if rest else event
