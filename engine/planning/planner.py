"""Meets a want by trying its ways in turn, each of which may want other things first. What fails is taken back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from random import Random
from typing import Any, TypeVar

from ..bus.bounds import Bound
from ..bus.events import event_name
from ..world import Condition, Entity
from ..world.traits import DEAD
from .causes import Causes
from .deeds import Deeds
from .timeline import Timeline
from .trail import Mark, Step, Trail
from .wants import At, Holds, Occurs, Stage, Want

T = TypeVar("T")
# It is judged by the gap that it leaves, so what it returns is of no account.
Way = Callable[[], object]

# Of wants within wants, well short of Python's own limit.
_DEEPEST = 50
_MOST_PASSES = 3
_CRIMES = ("crime", "lifted", "stolen")


class Daring(IntEnum):
    """How far a plan may go. Each allows all that is before it."""

    PLAIN = 0
    # It may fetch a tool on the chance that it helps, and wait for hours.
    PATIENT = 1
    # It may commit a crime, or kill a person.
    RASH = 2
    # It may fetch a tool to get a tool, kill a person for a thing, and try what seems unlikely.
    DOGGED = 3


class Met(BaseException):
    """The aim holds, whatever was still wanted."""


class Spent(BaseException):
    """The plan has had its share of effort."""


class _TooDeep(BaseException):
    """It holds the want that was reached."""


class Planner:
    def __init__(
        self,
        timeline: Timeline,
        causes: Causes,
        bounds: Sequence[Bound],
        ways: Callable[[Any, "Planner"], Iterable[Way]],
    ) -> None:
        self.trail, self.world, self.player = Trail(timeline), timeline.world, timeline.player
        self.compiler, self.context = causes.compiler, timeline.seat.parser.context
        self.causes, self.deeds = causes, Deeds(self.context)
        self._ways, self._bounds = ways, bounds
        self._perils = {field.key for bound in bounds for field in bound.perils}
        self.daring, self._dice = Daring.PLAIN, Random(0)
        self.is_met: Callable[[], bool] = lambda: False
        self.is_lost: Callable[[], bool] = lambda: False
        self.may_go_on: Callable[[], bool] = lambda: True
        # The wants in hand, the outermost first, and whatever else is being seen to and must not be begun again.
        self.stack: list[Want] = []
        self.busy: list[object] = []
        # What has failed in each state, and the wants among that, in order.
        self._failed: set[object] = set()
        self.unmet: dict[Want, None] = {}
        self._worked: dict[object, Sequence[Step]] = {}
        self._put_first: set[Want] = set()
        self.entered = {self.player.place}
        # For the ways' own notes, which last as long as the packs do.
        self.memo: dict[object, Any] = {}
        self._whim, self._is_plain = 0.0, True

    def begin(self, daring: Daring, whim: float) -> None:
        """Start afresh. `whim` is how often ways are tried out of their order."""
        self.daring, self._whim, self._failed, self._worked, self.unmet = daring, whim, set(), {}, {}
        self.stack, self.busy, self._put_first, self._is_plain = [], [], set(), daring is Daring.PLAIN

    def shuffled(self, options: Iterable[T]) -> list[T]:
        found = list(options)
        if len(found) > 1 and self._dice.random() < self._whim:
            self._dice.shuffle(found)
        return found

    def pursue(self, want: Want) -> bool:
        """As `achieve`, for a want that is for no other's sake. Too long a chain is begun again from its far end."""
        waiting = [want]
        while waiting:
            mark = self.trail.mark()
            try:
                is_met = self.achieve(waiting[-1])
                waiting.pop()
            except _TooDeep as deep:
                self.trail.back_to(mark)
                self.stack.clear()
                self._put_first.add(deep.args[0])
                waiting.append(deep.args[0])
        return is_met

    def achieve(self, want: Want) -> bool:
        """If it fails, nothing has changed."""
        trail = self.trail
        if not (gap := want.gap(trail)):
            return True
        matters = frozenset(one for one in self.busy if isinstance(one, str))
        key = want, trail.state, self.player.place, self.daring, matters
        if key in self._failed or want.is_circular(self.stack):
            return False
        if len(self.stack) > _DEEPEST and not isinstance(want, At | Occurs):
            if want in self._put_first:
                return False
            raise _TooDeep(want)
        if not self.may_go_on():
            raise Spent
        mark = trail.mark()
        if self._does_again(self._worked.get(key, ()), want):
            return True
        self.stack.append(want)
        while gap and any(self._by_any_with(one, want) for one in self._degrees(want)):
            gap = want.gap(trail)
        self.stack.pop()
        if gap:
            trail.back_to(mark)
            self._failed.add(key)
            if not isinstance(want, Occurs):
                self.unmet[want] = None
        elif isinstance(want, At):
            self._worked[key] = trail.steps[mark.steps :]
        return not gap

    def _does_again(self, steps: Sequence[Step], want: Want) -> bool:
        """Every way to a far thing begins with the same journey, which is planned once."""
        mark = self.trail.mark()
        if steps and all(self.do(one.line, is_a_walk=one.is_a_walk) for one in steps) and not want.gap(self.trail):
            return True
        self.trail.back_to(mark)
        return False

    def by_any(self, ways: Iterable[Way], want: Want) -> bool:
        """Take each way until one helps. Those that do not are taken back."""
        for way in ways:
            mark, is_nearer = self.trail.mark(), self.nearer(want)
            way()
            if is_nearer():
                return True
            self.trail.back_to(mark)
        return False

    def _degrees(self, want: Want) -> tuple[Daring, ...]:
        """A plain plan turns patient for one hard stage of its quest, and even then tries every plain way first."""
        may_rise = self.daring is Daring.PATIENT or (isinstance(want, Stage) and len(self.stack) == 1)
        return (Daring.PLAIN, Daring.PATIENT) if self._is_plain and may_rise else (self.daring,)

    def _by_any_with(self, daring: Daring, want: Want) -> bool:
        before, self.daring = self.daring, daring
        try:
            return self.by_any(self._ways(want, self), want)
        finally:
            self.daring = before

    def holding(self, condition: Condition, owner: Entity, *, truth: bool = True, site: Entity | None = None) -> Holds:
        cast = ("self", owner), ("actor", self.player)
        return Holds(self.compiler.clause(condition.source, {}), cast, truth, site)

    def nearer(self, want: Want) -> Callable[[], bool]:
        """A test of whether its gap has narrowed since now."""
        gap = want.gap(self.trail)
        return lambda: want.gap(self.trail) < gap

    def achieve_in_turn(self, wants: Iterable[Want]) -> bool:
        """Each may be undone by the next, and what came before a failure stays done."""
        return all(map(self.achieve, wants))

    def achieve_all(self, wants: Sequence[Want]) -> bool:
        """All at once. One that fails, or that keeps being undone, is tried again ahead of the others."""
        trail, order = self.trail, self.shuffled(wants)
        mark = trail.mark()
        for _ in wants:
            for _ in range(_MOST_PASSES):
                stuck = next((want for want in order if not self.achieve(want)), None)
                if stuck is not None:
                    break
                if not any(want.gap(trail) for want in order):
                    return True
            is_untouched = trail.mark().steps == mark.steps
            trail.back_to(mark)
            if is_untouched or stuck is order[0]:
                break
            order.insert(0, order.pop(order.index(stuck) if stuck else -1))
        return not wants

    @contextmanager
    def seeing_to(self, *matters: object) -> Iterator[None]:
        count = len(self.busy)
        self.busy += matters
        try:
            yield
        finally:
            del self.busy[count:]

    def do(self, line: str, *, is_a_walk: bool = False) -> bool:
        """False, with nothing changed, if it is refused, loses the game, or is rasher than is allowed."""
        if not self.may_go_on():
            raise Spent
        trail = self.trail
        mark = trail.mark()
        if not trail.play(line, is_a_walk=is_a_walk):
            return False
        self.entered.add(self.player.place)
        is_allowed = self.daring >= Daring.RASH or not self._was_rash(mark)
        if is_allowed and self.is_met():
            raise Met
        if not is_allowed or self.is_lost():
            trail.back_to(mark)
            return False
        return True

    def _was_rash(self, since: Mark) -> bool:
        """A crime, whether or not it was seen, or the death of a person."""
        deeds = (one for one in self.trail.events[since.events :] if getattr(one, "actor", None) is self.player)
        return any(event_name(type(one)) in _CRIMES for one in deeds) or any(
            key in self._perils if one is self.player else key == DEAD.key and not one.matches("creature")
            for one, key, _, _ in self.world.journal[since.changes :]
        )

    def uses(self, thing: Entity) -> list[str]:
        """What it is good for as a tool."""
        return [use for bound in self._bounds if bound.means for use in bound.means(thing)]
