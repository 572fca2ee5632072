"""The lines that a plan has played so far. They can be taken back, and changes can be supposed on top of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from ..bus import Event, Result
from ..script.rules import Rule, RuleApplied
from ..systems.story.vehicles import vehicle_of
from ..world import Entity, Roles
from ..world.manner import roles_in
from .timeline import Timeline


class Step(NamedTuple):
    line: str
    # The same for two trails that differ only in where they have walked.
    state: int
    is_a_walk: bool


class Mark(NamedTuple):
    steps: int
    changes: int
    events: int


class Trail:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.world, self.player = timeline, timeline.world, timeline.player
        self.steps: list[Step] = []
        # All that has happened on the way, and each rule that ran.
        self.events: list[Event] = []
        # Of the last line, even if it was refused: the rules that ran, with their roles, and the checks that said no.
        self.rules: list[tuple[Rule, Roles]] = []
        self.refusals: list[str] = []
        self.suppositions = 0
        self._traced: list[Event] = []

    @property
    def state(self) -> int:
        return self.steps[-1].state if self.steps else 0

    def mark(self) -> Mark:
        return Mark(len(self.steps), len(self.world.journal), len(self.events))

    def back_to(self, mark: Mark) -> None:
        self.world.roll_back(mark.changes)
        del self.steps[mark.steps :], self.events[mark.events :]

    def play(self, line: str, *, is_a_walk: bool = False) -> bool:
        if is_done := self._traced_through(lambda: self.timeline.play(line)):
            self.steps.append(Step(line, self.state if is_a_walk else hash((self.state, line)), is_a_walk))
        return is_done

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Whatever is changed meanwhile is taken back."""
        mark = self.mark()
        try:
            yield
        finally:
            self.back_to(mark)

    def force(self, events: Iterable[Event]) -> None:
        """Make these happen with no command, in a supposition."""
        self.suppositions += 1
        bus = self.timeline.bus

        def run() -> bool:
            bus.begin(self.player)
            # No play may ever lead to what is supposed, so a listener that raises at it is not at fault.
            with suppress(Exception):
                for event in events:
                    bus.perform(event)
            return True

        self._traced_through(run)

    def _traced_through(self, run: Callable[[], bool]) -> bool:
        bus = self.timeline.bus
        self.rules, self.refusals, self._traced = [], [], []
        bus.tracer = self._trace
        try:
            is_done = run()
        finally:
            bus.tracer = None
        if is_done:
            self.events += (*bus.events, *(one for one in self._traced if isinstance(one, RuleApplied)))
        return is_done

    def _trace(self, event: Event, result: Result | None) -> None:
        if result is None:
            self._traced.append(event)
        elif result.rule:
            self.refusals.append(result.rule)
        if isinstance(event, RuleApplied):
            cause = next((one for one in reversed(self._traced[:-1]) if event.rule.concerns(one)), None)
            if cause is not None:
                self.rules.append((event.rule, {**roles_in(cause), "self": event.owner}))

    @contextmanager
    def standing_at(self, site: Entity | None) -> Iterator[None]:
        """As if the player were where that is."""
        place = site.place if site is not None else None
        with self.supposing():
            if place is not None and self.player.place is not place:
                (vehicle_of(self.player) or self.player).parent = place
            yield
