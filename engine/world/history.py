"""Undo and redo. Both are played through the journal, so a save sees them as it sees any other turn."""

from typing import NamedTuple

from .world import Change, World

DEPTH = 100


class Step(NamedTuple):
    label: str
    changes: tuple[Change, ...]


class History:
    def __init__(self, world: World) -> None:
        self._world = world
        # Tuples, so that a turn that is rolled back need only put the old ones back.
        self.done: tuple[Step, ...] = ()
        self.undone: tuple[Step, ...] = ()
        # The last lines that were typed and understood.
        self.lines: tuple[str, ...] = ()
        # What the turn in hand will be called.
        self.label = ""
        self._recorded = 0

    def record(self) -> None:
        """Make one step of whatever has changed since the last."""
        self._world.sweep()
        journal = self._world.journal
        if len(journal) > self._recorded:
            self.done = (*self.done[1 - DEPTH :], Step(self.label, tuple(journal[self._recorded :])))
            self.undone, self._recorded = (), len(journal)

    @property
    def can_undo(self) -> bool:
        return bool(self.done) or len(self._world.journal) > self._recorded

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and len(self._world.journal) <= self._recorded

    def undo(self) -> Step:
        self.record()
        step = self.done[-1]
        for entity, key, old, _ in reversed(step.changes):
            entity.write(key, old)
        self.done, self.undone, self._recorded = self.done[:-1], (*self.undone, step), len(self._world.journal)
        return step

    def redo(self) -> Step:
        step = self.undone[-1]
        for entity, key, _, new in step.changes:
            entity.write(key, new)
        self.done, self.undone, self._recorded = (*self.done, step), self.undone[:-1], len(self._world.journal)
        return step

    def clear(self) -> None:
        """Forget every step, and what has changed so far in this turn."""
        self.done, self.undone, self._recorded = (), (), len(self._world.journal)

    def end_turn(self) -> list[Change]:
        """Record the turn, and hand over its journal."""
        self.record()
        changes, self._world.journal, self._recorded = self._world.journal, [], 0
        return changes

    def roll_back(self, done: tuple[Step, ...], undone: tuple[Step, ...]) -> None:
        """Abandon the turn in hand, given the steps as they stood before it."""
        self._world.roll_back(0)
        self.done, self.undone, self._recorded = done, undone, 0
