"""One bus's blinker signals: one for each class of event and phase, with its receivers in a fixed order."""

from collections.abc import Callable
from dataclasses import dataclass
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
        self._receivers: list[Receiver] = []
        self._orders: dict[str, Order] = {}

    def connect(self, receivers: list[Receiver]) -> None:
        self._receivers += receivers
        self._orders |= {one.name: one.order for one in receivers if one.name not in self._orders}
        for kind, route in self.items():
            if any(issubclass(kind, one.events) for one in receivers):
                self._wire(kind, route)

    def disconnect(self, receivers: list[Receiver]) -> None:
        self._receivers = [one for one in self._receivers if one not in receivers]
        for route in self.values():
            for receiver in receivers:
                route.signal(receiver).disconnect(receiver)

    def verify(self) -> None:
        """Raises `TypeError` for a rule that is ordered by a name that nothing has."""
        for receiver in self._receivers:
            if isinstance(name := receiver.order.anchor, str) and name not in LANDMARKS and name not in self._orders:
                hint = suggest(name, [*LANDMARKS, *self._orders])
                raise TypeError(f'The rule {receiver.name} is ordered by "{name}", which is no rule.{hint}')

    def __missing__(self, kind: type) -> Route:
        route = self[kind] = Route(*(OrderedSignal() for _ in Route._fields))
        self._wire(kind, route)
        return route

    def _wire(self, kind: type, route: Route) -> None:
        """blinker delivers in the order of connecting, so a newcomer's place means connecting all of them again."""
        fitting = (one for one in self._receivers if issubclass(kind, one.events) and one.wanted(kind))
        for receiver in sorted(fitting, key=lambda one: rank(one.order, self._orders)):
            signal = route.signal(receiver)
            if id(receiver) in signal.receivers:
                signal.disconnect(receiver)
            signal.connect(receiver, weak=False)
