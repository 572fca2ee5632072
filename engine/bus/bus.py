"""Runs attempts and their consequences in a fixed order, and passes the time that they take."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from ..narration import Message, Narrator, Phrase
from ..narration.styles import END, REFUSAL
from ..world import Character, Entity, World
from ..world.entity import UNSET
from ..world.perception import is_lit, surroundings
from ..world.traits import NPC
from ..world.world import CLOCK, OUTCOME, PLAYER
from .events import Action, Attempt, Event, Failure, TimePassedEvent
from .signals import Receiver, Routes

LONGEST_CHAIN = 10_000
# How many lines a turn spends on the doings of others, and the longest wait in which they are told at all.
_MOST_CHATTER, _ATTENTION_SPAN = 8, 15
log = logging.getLogger("questbus")
log.addHandler(logging.NullHandler())


class RunawayError(RuntimeError):
    """One cause has set off more events than any game should need."""


class Result(NamedTuple):
    """How an attempt ended. It is true if the attempt was done."""

    status: Literal["done", "failed", "replaced", "refused"]
    # For a refusal: the rule's name, its words, and the attempt that they speak of.
    rule: str | None = None
    reason: Phrase | None = None
    event: Event | None = None

    def __bool__(self) -> bool:
        return self.status == "done"

    @property
    def refused(self) -> bool:
        return self.status == "refused"


DONE, FAILED, REPLACED = Result("done"), Result("failed"), Result("replaced")


class Bus:
    set_aside = Message("Something that was due to happen went wrong, and has been set aside")
    bustle = Message("Others go about their business")
    unanswered = Message("Nothing here knows how to do that")

    def __init__(self, world: World) -> None:
        self.world, self.narrator, self.routes = world, Narrator(world), Routes()
        # The characters that people play: only they are told anything.
        self.viewers: list[Character] = []
        # Whether viewers are spoken of by name, as at a game master's console, rather than as "you".
        self.impersonal = False
        # What the game around the bus offers to listeners, by class.
        self.services: dict[type, Any] = {}
        # Called with each event, and each result, for an author's trace.
        self.tracer: Callable[[Event, Result | None], None] | None = None
        self.begin()

    def begin(self, actor: Character | None = None) -> None:
        """Start a turn."""
        self.actor = actor
        self.events: list[Event] = []
        self.output: list[tuple[Character, str]] = []
        self.errors: list[Exception] = []
        self.quitting = False
        self._queue: deque[Event] = deque()
        # When the time of the action in hand will be over, unless it is interrupted.
        self.busy_until = 0
        self._chain = self._minutes = 0
        self._failed = self._interrupted = False
        self._sequels: list[Iterable[Event]] = []
        # How often the one whose turn it is has been interrupted in it.
        self.interruptions = 0
        self._chatter: dict[Character, int] = {}

    def perform(self, event: Event) -> Result:
        """Run an event to its end: the attempt, all that follows from it, and the time it takes."""
        result = self._perform(event)
        sequels, self._sequels = self._sequels, []
        for sequel in sequels:
            for following in sequel:
                if (later := self.perform(following)).refused:
                    return later
        return result

    def continue_with(self, events: Iterable[Event]) -> None:
        """Once the action in hand is over, perform these one by one, each in its own time, until one is refused.

        Each is asked for only when the last is over, and a refusal leaves what came before it done.
        """
        self._sequels.append(events)

    def _perform(self, event: Event) -> Result:
        self._chain = self._minutes = 0
        self._interrupted = False
        result = self.send(event)
        if result.refused:
            self.explain(result, getattr(event, "actor", None) or self.actor)
            return result
        self._drain()
        if isinstance(event, Action) and (minutes := event.minutes + self._minutes) > 0:
            self._pass_time(event, minutes)
        return result

    def explain(self, refusal: Result, viewer: Character | None) -> None:
        if refusal.reason is not None and viewer in self.viewers and viewer is not None:
            text = self.narrator.tell(refusal.reason, None if self.impersonal else viewer, refusal.event)
            self.output.append((viewer, f"{REFUSAL}{text}{END}"))

    def send(self, event: Event) -> Result:
        if isinstance(event, Attempt):
            return self.attempt(event)
        self.post(event)
        return DONE

    def attempt(self, event: Attempt) -> Result:
        """Try something now. If it is refused, nothing has changed and nobody has been told."""
        self._note(event)
        mark, outer_failed, self._failed = self._mark(), self._failed, False
        result = self._try(event)
        self._failed = outer_failed
        if result.status == "refused":
            self._return_to(mark)
        if self.tracer is not None:
            self.tracer(event, result)
        return result

    def _try(self, event: Attempt) -> Result:
        route = self.routes[type(event)]
        for receiver in route.instead:
            if (replaced := receiver.method(event)) is not None:
                return REPLACED if replaced.status == "done" else Result(*replaced)
        for receiver in route.check:
            verdict = receiver.method(event)
            if verdict is True or (verdict is None and receiver.phase == "step"):
                continue
            if receiver.phase == "step":
                if (stopped := self._take_steps(receiver, event, verdict)) is not None:
                    return stopped
            elif isinstance(verdict, Result):
                return verdict
            elif isinstance(verdict, Phrase) or not verdict:
                return Result("refused", receiver.name, verdict or receiver.refusal, event)
        if not route.effect:
            return Result("refused", "attempt_has_an_effect", self.unanswered(), event)
        for receiver in route.effect:
            if (undone := receiver.method(event)) is not None and undone.refused:
                return Result(*undone)
        if self._failed:
            return FAILED
        if route.react:
            self._queue.append(event)
        return DONE

    def _take_steps(self, receiver: Receiver, event: Attempt, first: Attempt) -> Result | None:
        taken: list[Attempt] = []
        needed: Attempt | None = first
        while needed is not None and needed not in taken:
            taken.append(needed)
            result = self.attempt(needed)
            # A step that a pack replaced may still have done the job.
            if result.status in ("refused", "failed") or (not result and receiver.method(event) == needed):
                return result
            needed = receiver.method(event)
        return None

    def post(self, event: Event) -> None:
        """Make an outcome known: reports run at once, and reactions wait their turn."""
        self._note(event)
        if isinstance(event, Failure):
            self._failed = True
        route = self.routes[type(event)]
        for receiver in route.report:
            receiver.method(event)
        if route.react:
            self._queue.append(event)

    def run(self, events: Iterable[Event]) -> Result:
        """Send events one by one until one is refused."""
        for event in events:
            if (result := self.send(event)).refused:
                return result
        return DONE

    def spend(self, minutes: int) -> None:
        self._minutes += minutes

    def interrupt(self, character: Entity) -> None:
        self._interrupted |= character is self.actor
        self.interruptions += character is self.actor

    def tell(self, viewer: Entity | None, phrase: Phrase, event: Event | None = None) -> None:
        if not (isinstance(viewer, Character) and viewer in self.viewers):
            return
        if text := self.narrator.tell(phrase, None if self.impersonal else viewer, event):
            self.output.append((viewer, text))

    @contextmanager
    def through_the_eyes_of(self, character: Character) -> Iterator[None]:
        """Meanwhile, whoever's turn it is hears what this character would be told, and nobody else hears anything."""
        viewers, self.viewers, start = self.viewers, [character], len(self.output)
        try:
            yield
        finally:
            self.viewers = viewers
            self.output[start:] = [(self.actor or character, text) for _, text in self.output[start:]]

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """Meanwhile nobody is told anything, as when what happened earlier is being caught up on."""
        start = len(self.output)
        yield
        del self.output[start:]

    @contextmanager
    def in_the_background(self) -> Iterator[None]:
        """Meanwhile, a viewer who takes no part is told only so much in a turn, and nothing during a long wait."""
        start, first = len(self.output), len(self.events)
        yield
        lines, self.output[start:] = self.output[start:], []
        involved = {one for event in self.events[first:] for one in event.entities()} if lines else ()
        least = _MOST_CHATTER if self.busy_until - self.world.now > _ATTENTION_SPAN else 0
        for viewer, text in lines:
            told = max(least, self._chatter.get(viewer, 0))
            if viewer in involved or told < _MOST_CHATTER:
                self.output.append((viewer, text))
            elif told == _MOST_CHATTER:
                self.tell(viewer, self.bustle())
            if viewer not in involved:
                self._chatter[viewer] = told + 1

    @property
    def is_at_rest(self) -> bool:
        """Whether no event is waiting for its reactions."""
        return not self._queue

    def is_played(self, character: Entity) -> bool:
        """Whether a person decides what it does."""
        is_seated = not character[NPC] and character in self.viewers
        return is_seated or character is self.actor or character is self.world[PLAYER]

    def witnesses(self, at: Entity, involved: Iterable[Entity] = ()) -> list[Character]:
        """The viewers who are involved, or who have light to see what happens at `at`."""
        return [
            viewer
            for viewer in self.viewers
            if viewer in involved
            or at.is_within(viewer)
            or (surroundings(viewer) is surroundings(at) and is_lit(viewer))
        ]

    def _note(self, event: Event) -> None:
        self._chain += 1
        if self._chain > LONGEST_CHAIN:
            raise RunawayError(f"More than {LONGEST_CHAIN:,} events followed from one cause; the last was {event!r}.")
        self.events.append(event)
        if self.tracer is not None:
            self.tracer(event, None)

    def _drain(self) -> None:
        queue, routes = self._queue, self.routes
        while queue:
            event = queue.popleft()
            for receiver in routes[type(event)].react:
                receiver.method(event)

    def _pass_time(self, action: Action, minutes: int) -> None:
        world, root = self.world, self.world.root
        start = root[CLOCK]
        until, self._interrupted = start + minutes, False
        self.busy_until = until
        while (due := world.timers.first(until)) is not None and root[OUTCOME] is None:
            entity, key, timer = due
            root.write(CLOCK.key, max(timer.due, root[CLOCK], start + 1))
            entity.write(key, UNSET)
            if entity.exists:
                self._fire(timer.event)
            # A deed is done before its time is spent, so whatever the deed, nobody stands idle under attack.
            if self._interrupted:
                until = self.busy_until = root[CLOCK]
        root.write(CLOCK.key, until)
        if action.interruptible:
            self.post(TimePassedEvent(action.actor, action, until - start, until < start + minutes))
            self._drain()

    def _fire(self, event: Event) -> None:
        """Only the timer is rolled back if it raises: rolling back the turn would bring the timer back for ever."""
        mark, self._chain = self._mark(), 0
        try:
            self.send(event)
            self._drain()
        except Exception as error:
            log.exception("A scheduled event raised, and was set aside: %r", event)
            self._return_to(mark)
            self._chain = 0
            self.errors.append(error)
            self.tell(self.actor, self.set_aside())

    def _mark(self) -> tuple[int, ...]:
        journal, sequels = self.world.journal, self._sequels
        return len(journal), len(self.events), len(self.output), len(self._queue), len(sequels), self._minutes

    def _return_to(self, mark: tuple[int, ...]) -> None:
        changes, events, output, queued, sequels, self._minutes = mark
        self.world.roll_back(changes)
        del self.events[events:], self.output[output:], self._sequels[sequels:]
        while len(self._queue) > queued:
            self._queue.pop()
