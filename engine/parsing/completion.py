"""What may come next in a half-typed line, from the same grammar that will read it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..world.character import SHORTHANDS
from .chains import next_command
from .context import Context
from .grammar import Form
from .parser import LONGEST_LINE
from .slots import Match, Miss, Slot
from .tokens import STOPS, Line

# How far back from the end a slot may have begun, in words.
_LONGEST_SLOT = 12


class Completion(NamedTuple):
    """`label` replaces the line from character `start` on."""

    start: int
    label: str
    help: str = ""

    def line(self, typed: str) -> str:
        return typed[: self.start] + self.label


def complete(context: Context, text: str) -> list[Completion]:
    """Best first, and each resulting line only once."""
    if len(text) > LONGEST_LINE:
        return []
    found: dict[str, Completion] = {}
    for one in _Completer(context, text).completions():
        found.setdefault(one.line(text).lower(), one)
    return list(found.values())


class _Completer:
    def __init__(self, context: Context, text: str) -> None:
        self._context, self._text, self._line = context, text, Line(text)
        self._count = len(self._line.words)
        self._offered: set[tuple[Slot, int]] = set()
        self._matched: dict[tuple[Slot, int, int], Match | Miss] = {}
        # Whether the last word is finished, so that what is wanted is the next.
        self._ended = not self._count or self._line.bounds[-1][1] < len(text)

    def completions(self) -> Iterator[Completion]:
        context, line, grammar = self._context, self._line, self._context.grammar
        start, end = next_command(context, line, 0)
        while end < self._count and any(key in STOPS for key in line.keys[end:]):
            start, end = next_command(context, line, end)
        whole = self._count - (not self._ended)
        if start >= whole:
            yield from self._verbs(start)
        else:
            forms = grammar.by_word.get(line.words[start], ())
            yield from (one for form in forms for one in self._next(form, 1, start + 1))
        for form in grammar.verbless:
            # Everything in sight could begin an order; that is offered only once its name has been typed.
            if len(form.parts) == 1 or start < whole:
                yield from self._next(form, 0, start)

    def _verbs(self, at: int) -> Iterator[Completion]:
        typed, grammar, start = self._typed(at), self._context.grammar, self._offset(at)
        commands = sorted(grammar.commands, key=lambda command: not command.is_basic)
        verbs = [(command.keyword, command.summary) for command in commands]
        if typed:
            verbs += [(alias, command.summary) for command in commands for alias in command.aliases]
            verbs += [(word, forms[0].command.summary) for word, forms in grammar.by_word.items()]
            verbs += self._context.actor[SHORTHANDS].items()
        return (Completion(start, verb, help) for verb, help in verbs if verb.lower().startswith(typed))

    def _next(self, form: Form, part: int, at: int) -> Iterator[Completion]:
        if part == len(form.parts):
            return
        wanted, whole = form.parts[part], self._count - (not self._ended)
        if not isinstance(wanted, str):
            if at < whole and self._line.keys[at] in wanted:
                yield from self._next(form, part + 1, at + 1)
            elif at == whole and (part > 1 or not form.is_phrasing or self._typed(at) or not self._has_own_forms(form)):
                typed = self._typed(at)
                words = [word for word in (wanted if typed else wanted[:1]) if word.startswith(typed)]
                # Only a word next to the verb can make it another command, as in "take off".
                about = form.command.summary if part <= 1 else ""
                yield from (Completion(self._offset(at), word, about) for word in words)
            return
        slot = form.command.slots[wanted]
        if self._count - at <= _LONGEST_SLOT * 4 and (slot, at) not in self._offered:
            self._offered.add((slot, at))
            offers = slot.complete(self._context, self._line.span(at), self._ended)
            offsets = [self._offset(start) for start in range(self._count + 1)]
            yield from [Completion(offsets[start], label) for start, label in offers]
        if part + 1 < len(form.parts):
            for stop in range(at + 1, min(whole, at + _LONGEST_SLOT) + 1):
                following = form.parts[part + 1]
                if stop < whole and not isinstance(following, str) and self._line.keys[stop] not in following:
                    continue
                found = self._match(slot, at, stop)
                if isinstance(found, Match) and (found.likelihood or not form.is_phrasing):
                    yield from self._next(form, part + 1, stop)

    def _match(self, slot: Slot, at: int, stop: int) -> Match | Miss:
        """The forms of a command share their slots, so each reading is wanted many times."""
        if (slot, at, stop) not in self._matched:
            self._matched[slot, at, stop] = slot.match(self._context, self._line.span(at, stop))
        return self._matched[slot, at, stop]

    def _has_own_forms(self, form: Form) -> bool:
        """Whether the first word is a verb in its own right, whose objects should not be lost among particles."""
        return any(word in self._context.grammar.by_verb for word in form.parts[0])

    def _typed(self, at: int) -> str:
        return self._line.words[at] if at < self._count else ""

    def _offset(self, at: int) -> int:
        return self._line.bounds[at][0] if at < self._count else len(self._text)
