"""What follows from an action's taking time. Alone, the clock advances at once."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from ..narration import Phrase
from ..world import Character, Entity, World
from ..world.timers import Timer
from ..world.world import PLAYER
from .audience import Audience
from .clock import Clock


class Result(NamedTuple):
    """How an attempt ended: "done", "failed", "replaced" or "refused". It is true if the attempt was done."""

    status: str
    # For a refusal: the rule's name, its words, and the attempt that they speak of.
    rule: str | None = None
    reason: Phrase | None = None
    event: Any = None

    def __bool__(self) -> bool:
        return self.status == "done"

    @property
    def refused(self) -> bool:
        return self.status == "refused"


class Dispatch(Protocol):
    """What a pace needs of the bus."""

    world: World
    audience: Audience

    def settle(self, event: Any) -> Result: ...
    def fire(self, timer: Timer) -> None: ...
    def time_is_up(self, action: Any, minutes: int, interrupted: bool) -> None: ...
    def isolate(self, work: Callable[[], object], about: object) -> None: ...
    def mark(self) -> tuple[int, ...]: ...
    def return_to(self, mark: tuple[int, ...]) -> None: ...


class Pace:
    def __init__(self, bus: Dispatch) -> None:
        self._bus, self._world, self._audience = bus, bus.world, bus.audience
        self.clock = Clock(bus.world, bus.fire)
        self._interruptions: Counter[Entity] = Counter()
        self.begin()

    def begin(self) -> None:
        self.clock.until = 0
        # What effects have added to the time of the action in hand.
        self.spent = 0
        # What is to be performed once it is over. Each event is asked for only when the last has had its time.
        self.sequels: list[Iterable[Any]] = []

    def perform(self, event: Any) -> Result:
        """Run an event to its end: the attempt, all that follows from it, and the time it takes."""
        result, minutes = self._settle(event)
        if minutes:
            actor = self._audience.actor
            calm = self.interruptions(actor)
            # A deed is done before its time is spent, so whatever the deed, nobody stands idle under attack.
            passed = self.clock.advance(minutes, lambda: self.interruptions(actor) != calm)
            if event.interruptible:
                self._bus.time_is_up(event, passed, passed < minutes)
        sequels, self.sequels = self.sequels, []
        for sequel in sequels:
            for following in sequel:
                if (later := self.perform(following)).refused:
                    return later
        return result

    def interrupt(self, character: Entity) -> None:
        """Cut short whatever it is spending time on."""
        if character in self._audience.viewers or character is self._audience.actor:
            self._interruptions[character] += 1

    def interruptions(self, character: Entity | None) -> int:
        """A count that rises each time that it is interrupted."""
        return 0 if character is None else self._interruptions.get(character, 0)

    def put_off(self, character: Character, work: Callable[[], object]) -> bool:
        """If what it has just performed keeps it busy, have `work` wait until that is done, and say so."""
        return False

    def bystanders(self, at: Entity | None) -> list[Character]:
        """Who has the credit for what no player brought about."""
        player = self._audience.actor or self._world[PLAYER]
        return [] if player is None else [player]

    def _settle(self, event: Any) -> tuple[Result, int]:
        """The result, and how many minutes it takes."""
        self.spent = 0
        result = self._bus.settle(event)
        is_timed = not result.refused and hasattr(event, "interruptible")
        return result, max(0, event.minutes + self.spent) if is_timed else 0
