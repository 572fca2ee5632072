"""One player's place at the game: what they type goes to the bus, and what stops it is put into words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .bus import Bus, Event, Message, Meta, Phrase
from .narration.styles import END, REFUSAL
from .parsing.grammar import Grammar
from .parsing.parser import Parser
from .world import Character
from .world.history import DEPTH, History
from .world.world import PLAYER

_MOST_LISTED, _MOST_IN_A_COLUMN = 12, 6


class Reply(NamedTuple):
    ok: bool = True
    refusal: str | None = None
    choices: tuple[str, ...] = ()


class Seat:
    done = Message("Done")
    choice = Message("{number}. {label}")
    times = Message("({count} times)")
    in_a_row = Message("{choices}")
    more = Message("Tab completes {count} more")

    def __init__(self, bus: Bus, history: History, grammar: Grammar, character: Character) -> None:
        self._bus, self._history, self.character = bus, history, character
        self.parser = Parser(grammar, character)
        self.parser.context.services = bus.services

    def play(self, line: str) -> Reply:
        """Run a line's commands until one is refused, is not understood or asks a question."""
        bus, history, player = self._bus, self._history, self._bus.world[PLAYER]
        reply, done = Reply(), []
        for intent in self.parser.read(line):
            reply = self.perform(intent.events)
            if intent.events:
                done.append(intent.line)
                history.credit(intent.line)
            if intent.prompt is not None:
                self._prompt(intent.prompt, intent.labels, is_refusal=not intent.understood and not intent.labels)
                reply = Reply(intent.understood, None, tuple(intent.labels))
            if not reply.ok or bus.quitting or bus.world[PLAYER] is not player:
                break
        if not bus.output and bus.events and not isinstance(bus.events[0], Meta):
            bus.tell(self.character, self.done())
        if done:
            history.lines = (*history.lines[1 - DEPTH :], ", then ".join(done))
        return reply

    def perform(self, events: Sequence[Event]) -> Reply:
        """Each attempt is refused alone: the rest still run."""
        refusal, start = None, len(self._bus.output)
        for event in events:
            result = self._bus.perform(event)
            refusal = refusal or result.rule
        if len(events) > 1:
            self._bus.output[start:] = self._counted(self._bus.output[start:])
        return Reply(refusal is None, refusal)

    def _counted(self, lines: list[tuple[Character, str]]) -> Iterator[tuple[Character, str]]:
        """Taking five nails is one line."""
        for (viewer, text), run in groupby(lines):
            count, (words, stop, marks) = len(list(run)), text.rpartition(".")
            if count > 1 and stop and marks in ("", END) and "\n" not in text:
                yield viewer, f"{words} {self._bus.narrator.tell(self.times(count=count), viewer)}{marks}"
            else:
                yield from [(viewer, text)] * count

    def _prompt(self, prompt: Phrase, labels: Sequence[str], *, is_refusal: bool) -> None:
        bus, viewer = self._bus, self.character
        text = bus.narrator.tell(prompt, viewer)
        bus.output.append((viewer, f"{REFUSAL}{text}{END}" if is_refusal else text))
        if len(labels) > _MOST_IN_A_COLUMN:
            row = "; ".join(f"{number}. {label}" for number, label in enumerate(labels[:_MOST_LISTED], 1))
            bus.tell(viewer, self.in_a_row(choices=row))
        else:
            for number, label in enumerate(labels, 1):
                bus.tell(viewer, self.choice(number=number, label=label))
        if len(labels) > _MOST_LISTED:
            bus.tell(viewer, self.more(count=len(labels) - _MOST_LISTED))
