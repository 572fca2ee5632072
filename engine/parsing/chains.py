"""Where one command of a line ends and the next begins."""

from ..world import Entity, Location
from .context import Context
from .lexicon import lexicon
from .slots import Match
from .tokens import STOPS, Line

_SOFT_STOPS = frozenset(("and", ","))
_MOST_SOFT_STOPS = 3


def next_command(context: Context, line: Line, at: int) -> tuple[int, int]:
    """Where the next command starts and ends. A stop inside a name, as in "Dr. West", is no stop."""
    keys, count = line.keys, len(line.keys)
    # A question mark is a command only where it opens the line.
    while (
        at < count
        and (keys[at] in STOPS or keys[at] in _SOFT_STOPS)
        and (at or keys[at] not in context.grammar.by_word)
    ):
        at += 1
    if at < count and keys[at] in context.grammar.greedy:
        return at, count
    end = min(at + 1, count)
    while end < count and (keys[end] not in STOPS or _is_in_a_name(context, line, end)):
        end += 1
    while end > at + 1 and keys[end - 1] in _SOFT_STOPS:
        end -= 1
    return at, end


def soft_ends(context: Context, line: Line, start: int, end: int) -> list[int]:
    """Where "and" or a comma may be joining two commands, as in "take lamp and go north"."""
    return [
        at for at in range(start + 1, end - 1) if line.keys[at] in _SOFT_STOPS and _opens_command(context, line, at + 1)
    ][:_MOST_SOFT_STOPS]


def _opens_command(context: Context, line: Line, at: int) -> bool:
    grammar = context.grammar
    slots = (form.command.slots[form.slots[0]] for form in grammar.verbless if len(form.parts) == 1)
    return line.keys[at] in grammar.by_word or any(
        isinstance(one.match(context, line.span(at, at + 1)), Match) for one in slots
    )


def _is_in_a_name(context: Context, line: Line, at: int) -> bool:
    world, words = context.world, line.words
    named = context.remembered("stops", lambda: _with_stops(context, [*context.scope, *world.guilds.values()]))
    after = words[at + 1].removesuffix("'s") if at + 1 < len(words) else ""
    return any((words[at - 1], words[at]) in pairs and (words[at], after) in pairs for pairs in named)


def _with_stops(context: Context, things: list[Entity]) -> set[frozenset[tuple[str, str]]]:
    place = context.actor.place
    nearby = [way.to for way in place.exits.values() if way.to is not None] if isinstance(place, Location) else []
    return {names.pairs for names in map(lexicon, [*things, *nearby]) if not STOPS.isdisjoint(names.words)}
