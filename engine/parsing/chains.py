"""Where one command of a line ends and the next begins."""

from itertools import islice

from ..systems.talk.small_talk import SMALL_TALK
from ..world import Entity, Location
from ..world.character import SHORTHANDS
from .context import Context
from .lexicon import lexicon
from .matching import Matcher
from .reading import Reading
from .slots import Match, Miss
from .tokens import SOFT_STOPS, STOPS, Line, Span

_MOST_SOFT_STOPS, _LONGEST_SPEECH = 3, 40
_TITLES = frozenset(("mr", "mrs", "ms", "dr", "st", "capt", "lt", "sgt", "prof", "rev"))


def next_command(context: Context, line: Line, at: int) -> tuple[int, int]:
    """Where the next command starts and ends. A stop inside a name, as in "Dr. West", is no stop."""
    keys, count = line.keys, len(line.keys)
    if line.is_one_command:
        return at, count
    # A question mark is a command only where it opens the line.
    while (
        at < count and (keys[at] in STOPS or keys[at] in SOFT_STOPS) and (at or keys[at] not in context.grammar.by_word)
    ):
        at += 1
    if at < count and keys[at] in context.grammar.greedy and keys[at + 1 : at + 2] != ("",):
        return at, count
    end = min(at + 1, count)
    while end < count and (keys[end] not in STOPS or _is_in_a_name(context, line, end)):
        end += 1
    while end > at + 1 and keys[end - 1] in SOFT_STOPS:
        end -= 1
    return at, end


def reading_of(context: Context, span: Span) -> tuple[Reading | Miss, int]:
    """The first command of the span, and its end: "and" or a comma may join two, and free text takes the whole line."""
    line, start, end = span
    known, context.first_reading = context.first_reading, None
    if known is not None and known[0] == span:
        return known[1], known[2]
    if end - start == 1 and (bare := context.grammar.bare.get(line.words[start])) is not None:
        return Reading(bare, {}, {}, 1), end
    found = Matcher(context, span).best()
    if isinstance(found, Reading):
        if (longer := _speech_goes_on(context, found, span)) is not None:
            return longer
        return found, len(line.words) if found.form.is_greedy and found.is_whole and line.keys[end - 1] else end
    soft = (at for at in range(start + 1, end - 1) if line.keys[at] in SOFT_STOPS)
    for at in islice((at for at in soft if _opens_command(context, line, at + 1)), _MOST_SOFT_STOPS):
        if isinstance(shorter := Matcher(context, line.span(start, at)).best(), Reading):
            return shorter, at
    return found, end


def _speech_goes_on(context: Context, found: Reading, span: Span) -> tuple[Reading, int] | None:
    """In "I was robbed. Did you see anything?", two sentences want one answer."""
    line, is_speech = span.line, found.is_a_last_resort or (",",) in found.form.parts
    if not (is_speech and context.world[SMALL_TALK]):
        return None
    start, end = next_command(context, line, span.end)
    if not start < end <= span.start + _LONGEST_SPEECH:
        return None
    rest = Matcher(context, line.span(start, end)).best()
    is_more = rest.is_a_last_resort if isinstance(rest, Reading) else not _opens_command(context, line, start)
    if not is_more:
        return None
    both = Matcher(context, line.span(span.start, end)).best()
    if isinstance(both, Miss) or both.form is not found.form:
        return None
    return _speech_goes_on(context, both, line.span(span.start, end)) or (both, end)


def _opens_command(context: Context, line: Line, at: int) -> bool:
    grammar = context.grammar
    word = line.span(at, at + 1)
    return line.keys[at] in grammar.by_word or any(isinstance(one.match(context, word), Match) for one in grammar.lone)


def _is_in_a_name(context: Context, line: Line, at: int) -> bool:
    world, words = context.world, line.words
    named = context.remembered("stops", lambda: _with_stops(context, [*context.scope, *world.guilds.values()]))
    after = words[at + 1].removesuffix("'s") if at + 1 < len(words) else ""
    if words[at] == "." and words[at - 1] in _TITLES and after and not _opens_command(context, line, at + 1):
        return True
    return any(
        (words[at - 1], words[at]) in pairs and not pairs.isdisjoint(((words[at], after), (words[at], f"{after}'s")))
        for pairs in named
    )


def _with_stops(context: Context, things: list[Entity]) -> set[frozenset[tuple[str, str]]]:
    place = context.actor.place
    nearby = [way.to for way in place.exits.values() if way.to is not None] if isinstance(place, Location) else []
    return {names.pairs for names in map(lexicon, [*things, *nearby]) if not STOPS.isdisjoint(names.words)}


def is_command(context: Context, line: Line) -> bool:
    """Whether a line that has words begins with a command, and so is no loose answer to a question."""
    if line.words[0] in context.actor[SHORTHANDS] or (line.words[0] in context.grammar.by_verb and not line.words[1:]):
        return True
    span = line.span(*next_command(context, line, 0))
    if not span.words:
        return False
    found, end = reading_of(context, span)
    context.first_reading = span, found, end
    return isinstance(found, Reading) and not found.is_a_last_resort
