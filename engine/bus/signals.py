"""One bus's blinker signals: one for each class of event and phase, with its receivers in a fixed order."""

from collections.abc import Callable, Iterable, Iterator, MutableSet
from typing import Any, NamedTuple

from blinker import Signal

from ..narration import Phrase
from .phases import Phase


class _OrderedSet(MutableSet[Any]):
    def __init__(self, members: Iterable[Any] = ()) -> None:
        self._members = dict.fromkeys(members)

    def __contains__(self, member: object) -> bool:
        return member in self._members

    def __iter__(self) -> Iterator[Any]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def add(self, value: Any) -> None:
        self._members[value] = None

    def discard(self, value: Any) -> None:
        self._members.pop(value, None)

    def copy(self) -> "_OrderedSet":
        return _OrderedSet(self)


class _OrderedSignal(Signal):
    # blinker keeps receivers in a set, whose order would differ from one process to the next.
    set_class: Any = _OrderedSet


class Receiver(NamedTuple):
    events: tuple[type, ...]
    phase: Phase
    order: int
    name: str
    method: Callable[[Any], Any]
    refusal: Phrase
    wanted: Callable[[type], bool]

    def __call__(self, event: Any) -> Any:
        return self.method(event)


class Route(NamedTuple):
    """All that answers one class of event. Steps stand among the checks."""

    instead: tuple[Receiver, ...]
    check: tuple[Receiver, ...]
    effect: tuple[Receiver, ...]
    report: tuple[Receiver, ...]
    react: tuple[Receiver, ...]


class Routes(dict[type, Route]):
    """Signals are made when a class is first posted, and read once, so a turn pays only for calling its receivers."""

    def __init__(self) -> None:
        self._receivers: list[Receiver] = []

    def connect(self, receiver: Receiver) -> None:
        self._receivers.append(receiver)
        self.clear()

    def __missing__(self, kind: type) -> Route:
        signals: dict[str, Any] = {phase: _OrderedSignal() for phase in Route._fields}
        fitting = (one for one in self._receivers if issubclass(kind, one.events) and one.wanted(kind))
        for receiver in sorted(fitting, key=lambda one: one.order):
            signals["check" if receiver.phase == "step" else receiver.phase].connect(receiver, weak=False)
        phases: list[Any] = [tuple(signal.receivers_for(kind)) for signal in signals.values()]
        route = self[kind] = Route(*phases)
        return route
