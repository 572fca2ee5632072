"""One bus's blinker signals: one for each class of event and phase, with its receivers in a fixed order."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, count
from typing import Any, NamedTuple

from blinker import Signal

from ..narration import Phrase
from ..world.words import suggest
from .order import LANDMARKS, Order, rank
from .phases import Phase


class _OrderedSet(dict[Any, None]):
    def add(self, member: Any) -> None:
        self[member] = None

    def discard(self, member: Any) -> None:
        self.pop(member, None)

    def __or__(self, other: Any) -> Any:
        return {**self, **other}


class OrderedSignal(Signal):
    # blinker keeps receivers in a set, whose order would differ from one process to the next.
    set_class: Any = _OrderedSet


@dataclass(slots=True, eq=False)
class Receiver:
    events: tuple[type, ...]
    phase: Phase
    order: Order
    name: str
    method: Callable[[Any], Any]
    refusal: Phrase
    wanted: Callable[[type], bool]

    def __call__(self, event: Any) -> Any:
        return self.method(event)


class Route(NamedTuple):
    """The signals of one class of event. Steps stand among the checks."""

    instead: Any
    check: Any
    effect: Any
    report: Any
    react: Any

    def signal(self, receiver: Receiver) -> Signal:
        found: Signal = self.check if receiver.phase == "step" else getattr(self, receiver.phase)
        return found


class Routes(dict[type, Route]):
    """A class's signals are made when it is first posted, and last as long as the game."""

    def __init__(self) -> None:
        # By the class that each names, with its place in the order of connecting.
        self._receivers: dict[type, dict[Receiver, int]] = defaultdict(dict)
        self._orders: dict[str, Order] = {}
        self._count = count()

    def connect(self, receivers: list[Receiver]) -> None:
        for receiver, number in zip(receivers, self._count, strict=False):
            self._orders.setdefault(receiver.name, receiver.order)
            for kind in receiver.events:
                self._receivers[kind][receiver] = number
        for kind, route in self.items():
            if any(issubclass(kind, one.events) for one in receivers):
                self._wire(kind, route)

    def disconnect(self, receivers: list[Receiver]) -> None:
        for receiver in receivers:
            for kind in receiver.events:
                self._receivers[kind].pop(receiver, None)
            for route in self.values():
                route.signal(receiver).disconnect(receiver)

    def verify(self) -> None:
        """Raises `TypeError` for a rule that is ordered by a name that nothing has."""
        for receiver in chain.from_iterable(self._receivers.values()):
            if isinstance(name := receiver.order.anchor, str) and name not in LANDMARKS and name not in self._orders:
                hint = suggest(name, [*LANDMARKS, *self._orders])
                raise TypeError(f'The rule {receiver.name} is ordered by "{name}", which is no rule.{hint}')

    def __missing__(self, kind: type) -> Route:
        route = self[kind] = Route(*(OrderedSignal() for _ in Route._fields))
        self._wire(kind, route)
        return route

    def _wire(self, kind: type, route: Route) -> None:
        """blinker delivers in the order of connecting, so a newcomer's place means connecting all of them again."""
        numbers = {one: number for base in kind.__mro__ for one, number in self._receivers.get(base, {}).items()}
        fitting = (one for one in numbers if one.wanted(kind))
        for receiver in sorted(fitting, key=lambda one: (rank(one.order, self._orders), numbers[one])):
            signal = route.signal(receiver)
            if id(receiver) in signal.receivers:
                signal.disconnect(receiver)
            signal.connect(receiver, weak=False)
