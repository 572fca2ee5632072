"""One player's place at the game: what they type goes to the bus, and what stops it is put into words."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from .bus import Bus, Event, Message, Meta
from .narration.prose.reports import Told
from .narration.styles import END
from .parsing.grammar import Grammar
from .parsing.parser import Parser
from .parsing.pronouns import as_called
from .parsing.questions import Intent
from .script.kindred import as_meant
from .script.setbacks import hears_misses, is_answered_by_a_rule, note_refusal
from .systems.talk.small_talk import IDIOMS
from .world import Character
from .world.history import History
from .world.manner import manner_of
from .world.world import PLAYER

_MOST_LISTED, _MOST_IN_A_COLUMN = 12, 6


class Reply(NamedTuple):
    ok: bool = True
    refusal: str | None = None
    choices: tuple[str, ...] = ()


class Seat:
    done = Message("Done")
    did = Message("You {wording}")
    choice = Message("{number}. {label}")
    times = Message("({count} times)")
    in_a_row = Message("{choices}")
    more = Message("Tab completes {count} more")

    def __init__(self, bus: Bus, history: History, grammar: Grammar, character: Character) -> None:
        self._bus, self._history, self.character = bus, history, character
        self.parser = Parser(grammar, character)
        self.parser.context.services = bus.services
        self.parser.context.leaves_misses = partial(hears_misses, bus)

    def play(self, line: str) -> Reply:
        """Run a line's commands until one is refused, is not understood or asks a question."""
        bus = self._bus
        reply = self._go_on(self.parser.read(line), line)
        if bus.events and not isinstance(bus.events[0], Meta) and not self._told(0):
            wording = manner_of(bus.events[0]).wording
            bus.tell(self.character, self.did(wording=wording) if wording else self.done())
        return reply

    def _go_on(self, intents: Iterator[Intent], line: str) -> Reply:
        bus, history, player = self._bus, self._history, self._bus.world[PLAYER]
        reply, done = Reply(), []
        for intent in intents:
            start = len(bus.output)
            reply = self.perform([as_meant(bus, one, intent.line) for one in intent.events])
            if intent.events:
                if self.parser.context.called:
                    self._use_the_players_words(start)
                done.append(intent.line)
                history.credit(intent.line)
                self.parser.context.told = self._told(start)
            if intent.prompt is not None or intent.labels:
                reply = self._answer(intent, line)
            # What was already so is no reason to stop.
            is_moot = bus.world[IDIOMS] and reply.refusal is not None and " already" in self._told(start)
            if not (reply.ok or is_moot) or bus.quitting or bus.world[PLAYER] is not player:
                break
            if intent.events and bus.pace.put_off(self.character, lambda: self._go_on(intents, line).ok):
                break
        if done:
            history.remember(self.character, ", then ".join(done))
        return reply

    def _use_the_players_words(self, start: int) -> None:
        context, output = self.parser.context, self._bus.output
        change, context.called = partial(as_called, called=context.called), {}
        for at, (viewer, text) in enumerate(output[start:], start):
            if viewer is self.character:
                output[at] = viewer, text.reworded(change) if isinstance(text, Told) else change(text)

    def _answer(self, intent: Intent, line: str) -> Reply:
        """The parser's own words stand, unless a rule on "misunderstood" takes their place."""
        bus, start = self._bus, len(self._bus.output)
        self._prompt(intent)
        end = len(bus.output)
        if intent.is_a_miss and is_answered_by_a_rule(bus, self.character, line):
            bus.output[start:end], self.parser.question = [], None
            return Reply(False)
        return Reply(intent.understood, None, tuple(intent.labels))

    def perform(self, events: Sequence[Event]) -> Reply:
        """Each attempt is refused alone: the rest still run."""
        bus, refusal, start = self._bus, None, len(self._bus.output)
        turned_down: list[tuple[Character, str]] = []
        for done, event in enumerate(events, 1):
            mark, places = len(bus.output), len(events) > 1 and [one.parent for one in event.entities()]
            result = bus.perform(event)
            # A refusal, or a pack's own way of saying no, is given once for a whole handful.
            if result.status in ("refused", "replaced") and places == [one.parent for one in event.entities()]:
                said = bus.output[mark:]
                bus.output[mark:], turned_down = [] if said == turned_down else said, said
            if result.refused and refusal is None:
                note_refusal(bus, event, result)
            refusal = refusal or result.rule
            if done < len(events) and bus.pace.put_off(self.character, partial(self._perform_from, events, done)):
                break
        if len(events) > 1 and not bus.audience.composes:
            bus.output[start:] = self._counted(sorted(bus.output[start:], key=lambda line: line[0].serial))
        return Reply(refusal is None, refusal)

    def _perform_from(self, events: Sequence[Event], first: int) -> None:
        self.perform(events[first:])

    def _told(self, start: int) -> str:
        return "\n".join([text for viewer, text in self._bus.output[start:] if viewer is self.character])

    def _counted(self, lines: list[tuple[Character, str]]) -> Iterator[tuple[Character, str]]:
        """Taking five nails is one line."""
        for (viewer, text), run in groupby(lines):
            count, (words, stop, marks) = len(list(run)), text.rpartition(".")
            if count > 1 and stop and marks in ("", END) and "\n" not in text:
                yield viewer, f"{words} {self._bus.narrator.tell(self.times(count=count), viewer)}{marks}"
            else:
                yield from [(viewer, text)] * count

    def _prompt(self, intent: Intent) -> None:
        bus, viewer, labels = self._bus, self.character, intent.labels if intent.is_listed else ()
        if intent.prompt is not None:
            bus.tell(viewer, intent.prompt, is_refusal=not intent.understood and not intent.labels)
        if len(labels) > _MOST_IN_A_COLUMN:
            row = "; ".join(f"{number}. {label}" for number, label in enumerate(labels[:_MOST_LISTED], 1))
            bus.tell(viewer, self.in_a_row(choices=row))
        else:
            for number, label in enumerate(labels, 1):
                bus.tell(viewer, self.choice(number=number, label=label))
        if len(labels) > _MOST_LISTED:
            bus.tell(viewer, self.more(count=len(labels) - _MOST_LISTED))
