"""The pace of a shared world: a tick moves the clock, and a long action keeps its actor busy."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

from ..narration import Message
from ..systems.combat.fight import foe_of
from ..world import Character, Entity
from .pace import Dispatch, Pace, Result


@dataclass(slots=True)
class Task:
    """What a character is busy with. It is no part of the world, so it is not saved: nothing has come of it yet."""

    start: int
    due: int
    # Performed when it is due, unless it is a wait or the like, which is done already. None between steps of a journey.
    action: Any
    # The actor's count of interruptions when it began, or None if they do not stop it, as with a move in a fight.
    calm: int | None
    is_done: bool = False
    afterwards: list[Callable[[], object]] = field(default_factory=list)


class SharedPace(Pace):
    begun = Message("That will take {minutes:time}")
    next_move = Message("That will be your next move")
    broken_off = Message("{actor} [break] off what {actor} [are] doing")

    def __init__(self, bus: Dispatch) -> None:
        self.tasks: dict[Character, Task] = {}
        # The minute of each fighter's last move.
        self._moved: dict[Character, int] = {}
        super().__init__(bus)

    def begin(self) -> None:
        super().begin()
        self._begun: Task | None = None

    def perform(self, event: Any) -> Result:
        """A deed that must wait is tried, to learn its time and any refusal, and taken back until it is due."""
        bus, actor, now = self._bus, self._audience.actor, self._world.now
        mark, was_fighting, self._begun = bus.mark(), actor is not None and foe_of(actor) is not None, None
        result, minutes = self._settle(event)
        if actor is None or not (minutes or self.sequels):
            return result
        if actor in self.tasks:
            bus.return_to(mark)
            self.stop(actor)
            return self.perform(event)
        fights = was_fighting or foe_of(actor) is not None
        if minutes and event.interruptible:
            self._begin(actor, event, minutes).is_done = True
        elif minutes and fights and self._moved.get(actor) == now:
            bus.return_to(mark)
            self._begun = self.tasks[actor] = Task(now, now + 1, event, None)
            self._audience.tell(actor, self.next_move())
        elif minutes > 1 and not fights:
            bus.return_to(mark)
            self._begin(actor, event, minutes)
        elif minutes and fights:
            self._moved[actor] = now
        self._take_up_sequels(actor)
        return result

    def tick(self) -> None:
        """One minute passes: the world acts, and then those whose tasks are due or interrupted."""
        self.advance()
        self.finish(list(self.tasks.items()))

    def advance(self) -> None:
        self.clock.advance(1)
        self._moved.clear()

    def finish(self, tasks: Iterable[tuple[Character, Task]]) -> None:
        """Those of them that are due or interrupted."""
        now, audience = self._world.now, self._audience
        for actor, task in tasks:
            is_interrupted = task.calm not in (None, self.interruptions(actor))
            if (task.due <= now or is_interrupted) and self.tasks.get(actor) is task:
                audience.actor, self._begun = actor, None
                self._bus.isolate(partial(self._finish if task.due <= now else self.stop, actor), task.action)
        audience.actor = None

    def stop(self, character: Character) -> bool:
        """End its task, and all that was to follow. False if it had none."""
        task = self.tasks.pop(character, None)
        if task is not None and task.is_done:
            self._bus.time_is_up(task.action, self._world.now - task.start, True)
        elif task is not None:
            self._audience.tell(character, self.broken_off(actor=character))
        return task is not None

    def put_off(self, character: Character, work: Callable[[], object]) -> bool:
        task = self._begun
        if task is None or self.tasks.get(character) is not task:
            return False
        task.afterwards.append(work)
        return True

    def bystanders(self, at: Entity | None) -> list[Character]:
        audience = self._audience
        return list(audience.viewers) if at is None or at.place is None else audience.players_in(at.place)

    def _begin(self, actor: Character, action: Any, minutes: int) -> Task:
        now = self._world.now
        task = self._begun = self.tasks[actor] = Task(now, now + minutes, action, self.interruptions(actor))
        if action is not None:
            self._audience.tell(actor, self.begun(minutes=minutes))
        return task

    def _finish(self, actor: Character) -> None:
        task = self.tasks.pop(actor)
        if task.is_done:
            self._bus.time_is_up(task.action, task.due - task.start, False)
        elif task.action is not None:
            was_fighting = foe_of(actor) is not None
            if self._settle(task.action)[0].refused:
                return
            if was_fighting or foe_of(actor) is not None:
                self._moved[actor] = self._world.now
            self._take_up_sequels(actor)
        for work in task.afterwards:
            if not self.put_off(actor, work) and work() is False:
                return

    def _take_up_sequels(self, actor: Character) -> None:
        sequels, self.sequels = self.sequels, []
        go_on = partial(self._step, actor, chain.from_iterable(sequels))
        if sequels and not self.put_off(actor, go_on):
            go_on()

    def _step(self, actor: Character, steps: Iterator[Any]) -> bool:
        """One step that takes time in each tick, so that others see a traveller pass. False if it is refused."""
        for event in steps:
            if self.perform(event).refused:
                return False
            if actor not in self.tasks and hasattr(event, "interruptible") and event.minutes:
                self._begin(actor, None, 1).calm = None
            if self.put_off(actor, partial(self._step, actor, steps)):
                break
        return True
