"""Sends attempts and their consequences through the signals, in a fixed order."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ..narration import Message, Phrase
from ..turns.audience import Audience, Line
from ..turns.pace import Pace, Result
from ..world import Character, World
from ..world.timers import Timer
from .events import Action, AtRestChore, Attempt, Chore, Event, Failure, TimePassedEvent
from .signals import Receiver, Routes

T = TypeVar("T")

# How many events may follow from one cause, and how many more for each thing that they name, as rain names every log.
LONGEST_CHAIN, _FOR_EACH_THING = 10_000, 50
DONE, FAILED, REPLACED = Result("done"), Result("failed"), Result("replaced")
# From an "instead": no later one is to replace the attempt, which goes on to its checks.
AS_IT_STANDS = Result("as it stands")
log = logging.getLogger("questbus")
log.addHandler(logging.NullHandler())


class RunawayError(RuntimeError):
    """One cause has set off more events than any game should need."""


class Bus:
    set_aside = Message("Something that was due to happen went wrong, and has been set aside")
    bustle = Message("Others go about their business")
    unanswered = Message("Nothing here knows how to do that")

    # Whether a check that changes the world raises. It slows play, so only tests set it.
    is_strict = False

    def __init__(self, world: World, pace: type[Pace] = Pace) -> None:
        self.world, self.routes, self.audience = world, Routes(), Audience(world)
        self.narrator, self.tell, self.pace = self.audience.narrator, self.audience.tell_apart, pace(self)
        # Runs an event to its end: the attempt, all that follows from it, and the time it takes.
        self.perform: Callable[[Event], Result] = self.pace.perform
        # What the game around the bus offers to listeners, by class.
        self.services: dict[type, Any] = {}
        # Called with each event, and each result, for an author's trace.
        self.tracer: Callable[[Event, Result | None], None] | None = None
        self.begin()

    def begin(self, actor: Character | None = None) -> None:
        """Start a turn, which is nobody's in a tick."""
        self.events: list[Event] = []
        self.audience.begin(actor, self.events)
        self.pace.begin()
        self.world.cause = actor
        self.errors: list[Exception] = []
        self.quitting = False
        self._queue: deque[tuple[Event, Character | None]] = deque()
        # The places in `events` of the attempts that were refused.
        self._refused: list[int] = []
        # The innermost action that is being tried, and whether the innermost attempt has failed.
        self._action: Action | None = None
        self._failed = False
        self._start_a_chain()

    @property
    def actor(self) -> Character | None:
        """Whose turn it is."""
        return self.audience.actor

    @property
    def output(self) -> list[Line]:
        return self.audience.lines

    @property
    def happened(self) -> list[Event]:
        """The turn's events, without the attempts that were refused."""
        refused = set(self._refused)
        return [event for at, event in enumerate(self.events) if at not in refused]

    @property
    def is_the_actors_own(self) -> bool:
        """Whether the action in hand is by the one whose turn it is, and not by a follower, say."""
        return self._action is None or self._action.actor is self.audience.actor

    def settle(self, event: Event) -> Result:
        """Run an event and all that follows from it, in no time. Its actor is told of a refusal."""
        first, audience = self._start_a_chain(), self.audience
        self.world.cause = None if event.is_ambient else audience.actor
        result = self.send(event)
        if not result.refused:
            self._drain(first)
        elif result.reason is not None:
            audience.tell(getattr(event, "actor", None) or audience.actor, result.reason, result.event, is_refusal=True)
        return result

    def fire(self, timer: Timer) -> None:
        def send() -> None:
            first = self._start_a_chain()
            self.world.cause = timer.cause
            self.send(timer.event)
            self._drain(first)

        self.isolate(send, timer.event)

    def time_is_up(self, action: Action, minutes: int, interrupted: bool) -> None:
        self.settle(TimePassedEvent(action.actor, action, minutes, interrupted))

    def isolate(self, work: Callable[[], object], about: object) -> None:
        """Only this is rolled back if it raises: to roll back the turn would bring a timer back for ever."""
        mark, action = self.mark(), self._action
        try:
            work()
        except Exception as error:
            log.exception("A scheduled event raised, and was set aside: %r", about)
            self.return_to(mark)
            self._action = action
            self.errors.append(error)
            self.tell(self.actor, self.set_aside())

    def send(self, event: Event) -> Result:
        if isinstance(event, Attempt):
            return self.attempt(event)
        self.post(event)
        return DONE

    def run(self, events: Iterable[Event]) -> Result:
        """Send events one by one until one is refused."""
        for event in events:
            if (result := self.send(event)).refused:
                return result
        return DONE

    def attempt(self, event: Attempt) -> Result:
        """Try something now. If it is refused, nothing has changed and nobody has been told."""
        self._note(event)
        mark, outer = self.mark(), (self._action, self._failed)
        self._action, self._failed = event if isinstance(event, Action) else self._action, False
        result = self._try(event)
        self._action, self._failed = outer
        if result.status == "refused":
            self.return_to(mark)
            self._refused.append(len(self.events) - 1)
        if self.tracer is not None:
            self.tracer(event, result)
        return result

    def _try(self, event: Attempt) -> Result:
        route = self.routes[type(event)]
        for receiver in route.instead.receivers_for(event) if route.instead.receivers else ():
            if (replaced := receiver.method(event)) is AS_IT_STANDS:
                break
            if replaced is not None:
                return REPLACED if replaced.status == "done" else Result(*replaced)
        for receiver in route.check.receivers_for(event):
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
        if not route.effect.receivers:
            return Result("refused", "attempt_has_an_effect", self.unanswered(), event)
        for receiver in route.effect.receivers_for(event):
            if (undone := receiver.method(event)) is not None and undone.refused:
                return Result(*undone)
        if self._failed:
            return FAILED
        if route.react.receivers:
            self._queue.append((event, self.world.cause))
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
        for receiver in route.report.receivers_for(event) if route.report.receivers else ():
            receiver.method(event)
        if route.react.receivers:
            self._queue.append((event, self.world.cause))

    def delegate(self, chore: Chore[T]) -> T:
        """Have another listener do a piece of work, and return what it gives."""
        done: Any = None
        for receiver in self.routes[type(chore)].effect.receivers_for(chore):
            done = receiver.method(chore)
        return done  # type: ignore[no-any-return]

    def mark(self) -> tuple[int, ...]:
        pace, lines = self.pace, self.audience.lines
        return len(self.world.journal), len(self.events), len(lines), len(self._queue), len(pace.sequels), pace.spent

    def return_to(self, mark: tuple[int, ...]) -> None:
        changes, events, lines, queued, sequels, self.pace.spent = mark
        self.world.roll_back(changes)
        del self.events[events:], self.audience.lines[lines:], self.pace.sequels[sequels:]
        while len(self._queue) > queued:
            self._queue.pop()
        while self._refused and self._refused[-1] >= events:
            self._refused.pop()

    def _drain(self, first: int) -> None:
        """Run the reactions, and then whatever waits for all to be at rest after the events from `first`."""
        queue, routes, world, cause = self._queue, self.routes, self.world, self.world.cause
        while True:
            while queue:
                event, world.cause = queue.popleft()
                for receiver in routes[type(event)].react.receivers_for(event):
                    receiver.method(event)
            world.cause = cause
            if first >= len(self.events) or not routes[AtRestChore].effect.receivers:
                return
            events, first = self.events[first:], len(self.events)
            self.delegate(AtRestChore(events))

    def _start_a_chain(self) -> int:
        self._allowance, self._first, self._size = LONGEST_CHAIN, len(self.events), len(self.world.entities)
        self._chain = 0
        return self._first

    def _note(self, event: Event) -> None:
        self._chain += 1
        if self._chain > self._allowance:
            named = {one for earlier in self.events[self._first :] for one in earlier.entities()}
            # What a loop has made buys it no more time.
            self._allowance = LONGEST_CHAIN + _FOR_EACH_THING * min(len(named), self._size)
            if self._chain > self._allowance:
                raise RunawayError(
                    f"More than {LONGEST_CHAIN:,} events followed from one cause; the last was {event!r}."
                )
        self.events.append(event)
        if self.tracer is not None:
            self.tracer(event, None)
