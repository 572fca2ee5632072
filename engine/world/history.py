"""Undo and redo. Both are played through the journal, so a save sees them as it sees any other turn."""

from typing import Any, NamedTuple

from .character import Character
from .entity import Entity
from .world import Change, World

DEPTH = 100


class Step(NamedTuple):
    label: str
    changes: tuple[Change, ...]
    # One more than the step before it.
    number: int


class History:
    def __init__(self, world: World) -> None:
        self._world = world
        # Tuples, so that a turn that is rolled back need only put the old ones back.
        self.done: tuple[Step, ...] = ()
        self.undone: tuple[Step, ...] = ()
        # The last lines that were typed and understood.
        self.lines: tuple[str, ...] = ()
        # What the turn in hand will be called, if no command takes the credit.
        self.label = ""
        self._recorded = self._credited = 0
        self._credits: list[str] = []

    def lines_of(self, character: Character) -> tuple[str, ...]:
        return self.lines

    def remember(self, character: Character, line: str) -> None:
        self.lines = (*self.lines[1 - DEPTH :], line)

    def credit(self, line: str) -> None:
        """Name the next step for this command, if it is one that changed anything."""
        length = len(self._world.journal)
        if length > self._recorded and length > self._credited:
            self._credits.append(line)
            self._credited = length

    def record(self) -> None:
        """Make one step of whatever has changed since the last."""
        self._world.sweep()
        journal = self._world.journal
        if len(journal) > self._recorded:
            if changes := _net(journal[self._recorded :]):
                done, label = self.done, ", then ".join(self._credits) or self.label
                self.done = (*done[1 - DEPTH :], Step(label, changes, done[-1].number + 1 if done else 1))
                self.undone = ()
            self._recorded, self._credits = len(journal), []

    @property
    def can_undo(self) -> bool:
        return bool(self.done or _net(self._world.journal[self._recorded :]))

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not _net(self._world.journal[self._recorded :])

    def undo(self) -> Step:
        self.record()
        step = self.done[-1]
        for entity, key, old, _ in reversed(step.changes):
            entity.write(key, old)
        self.done, self.undone, self._recorded = self.done[:-1], (*self.undone, step), len(self._world.journal)
        return step

    def redo(self) -> Step:
        self.record()
        step = self.undone[-1]
        for entity, key, _, new in step.changes:
            entity.write(key, new)
        self.done, self.undone, self._recorded = (*self.done, step), self.undone[:-1], len(self._world.journal)
        return step

    def clear(self) -> None:
        """Forget every step, and what has changed so far in this turn."""
        self.done, self.undone, self._recorded, self._credits = (), (), len(self._world.journal), []

    def end_turn(self) -> list[Change]:
        """Record the turn, and hand over its journal."""
        self.record()
        changes, self._world.journal, self._recorded, self._credited = self._world.journal, [], 0, 0
        return changes

    def roll_back(self, done: tuple[Step, ...], undone: tuple[Step, ...]) -> None:
        """Abandon the turn in hand, given the steps as they stood before it."""
        self._world.roll_back(0)
        self.done, self.undone, self._recorded, self._credited, self._credits = done, undone, 0, 0, []


class SharedHistory(History):
    """It keeps no steps, and keeps each player's lines apart and out of the save."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._lines: dict[Character, tuple[str, ...]] = {}

    def lines_of(self, character: Character) -> tuple[str, ...]:
        return self._lines.get(character, ())

    def remember(self, character: Character, line: str) -> None:
        self._lines[character] = (*self.lines_of(character)[1 - DEPTH :], line)

    def record(self) -> None:
        self._world.sweep()
        self.clear()


def _net(changes: list[Change]) -> tuple[Change, ...]:
    """One change for each value that ended up different, so that a week's wait is a small step."""
    first: dict[tuple[Entity, str], Any] = {}
    last = {}
    for entity, key, old, new in changes:
        first.setdefault((entity, key), old)
        last[entity, key] = new
    if len(last) == len(changes):
        return tuple(changes)
    return tuple((*where, first[where], new) for where, new in last.items() if first[where] != new)
