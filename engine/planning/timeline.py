"""Plays lines in one game, and moves between the states that they lead to by way of the journal."""

from collections.abc import Iterable, Sequence

from ..bus import Bus, Meta
from ..narration.styles import plain
from ..seat import Seat
from ..world.world import Change


class Moment:
    """A state of the world: the lines that lead to it from the one before, and what they changed."""

    __slots__ = ("before", "changes", "depth", "lines")

    def __init__(self, before: "Moment | None" = None, lines: Sequence[str] = (), changes: Sequence[Change] = ()):
        self.before, self.lines, self.changes = before, lines, changes
        self.depth: int = before.depth + 1 if before else 0

    def walkthrough(self) -> list[str]:
        path, moment = [], self
        while moment.before is not None:
            path.append(moment.lines)
            moment = moment.before
        return [line for lines in reversed(path) for line in lines]


class Timeline:
    """The world is as it was at `now`, but for what has been played since, which is in the journal."""

    def __init__(self, bus: Bus, seat: Seat) -> None:
        self.world, self.bus, self.seat, self.player = bus.world, bus, seat, seat.character
        self.start = self.now = Moment()
        self.played = 0
        # The first line that made a listener raise, and the error.
        self.fault: tuple[str, Exception] | None = None

    def play(self, line: str) -> bool:
        """False if it was refused or not understood, and then it has changed nothing."""
        self.played += 1
        self.bus.begin(self.player)
        self.seat.parser.question = None
        mark, is_done = len(self.world.journal), False
        try:
            for intent in self.seat.parser.read(line):
                if intent.understood and not intent.events:
                    continue  # An offer of what might follow.
                is_deed = bool(intent.events) and not any(isinstance(event, Meta) for event in intent.events)
                if not (is_done := is_deed and self.seat.perform(intent.events).ok):
                    break
            self.world.sweep()
        except Exception as error:
            self.bus.errors.append(error)
        if self.bus.errors:
            self.fault, is_done = self.fault or (line, self.bus.errors[0]), False
        if not is_done:
            self.world.roll_back(mark)
        return is_done

    def told(self) -> str:
        """What the last line told the player."""
        return plain("\n".join(text for viewer, text in self.bus.output if viewer is self.player))

    def moment(self, lines: Iterable[str]) -> Moment:
        """What has been played since `now`, as a state to come back to."""
        return Moment(self.now, tuple(lines), tuple(self.world.journal))

    def go_to(self, moment: Moment) -> None:
        self.world.roll_back(0)
        here, there, ahead = self.now, moment, []
        while here is not there:
            if here.depth >= there.depth and here.before is not None:
                for entity, key, old, _ in reversed(here.changes):
                    entity.put(key, old)
                here = here.before
            elif there.before is not None:
                ahead.append(there)
                there = there.before
        for step in reversed(ahead):
            for entity, key, _, new in step.changes:
                entity.put(key, new)
        self.now = moment
