"""Decorators that say when a listener's method runs. The annotation of its `event` says for which events.

An attempt passes through `instead`, then `check` and `step` together, then `effect`. An outcome is told by `report`
as it is posted, and waits its turn for `react`. Within a phase, rules stand where `order`, `before` or `after`
puts them (see `order.py`), and then in the order of writing.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar, overload

from ..narration import Message, Phrase
from .events import Event
from .order import Order

F = TypeVar("F", bound=Callable[..., Any])

# True lets the attempt go on. False refuses it in the check's own words, and a phrase refuses it in those.
Verdict = bool | Phrase
Phase = Literal["instead", "check", "step", "effect", "report", "react"]


class Hook(NamedTuple):
    phase: Phase
    order: Order
    template: str = ""


def _hooked(method: F, hook: Hook) -> F:
    vars(method)["hook"] = hook
    return method


def check(
    template: str = "", *, order: str | int | None = None, before: str | None = None, after: str | None = None
) -> Callable[[F], F]:
    """A rule that must hold, named for what it demands. It returns a `Verdict`, changes nothing and rolls no dice."""
    if not isinstance(template, str):
        raise TypeError('A check needs its brackets: @check("Why it is refused"), or @check() if it returns the words.')
    return lambda method: _hooked(method, Hook("check", Order.given(order, before, after), template))


class _Decorator:
    def __init__(self, phase: Phase) -> None:
        self._phase = phase

    @overload
    def __call__(self, method: F, /) -> F: ...
    @overload
    def __call__(self, /, *, order: str | int = ..., before: str = ..., after: str = ...) -> Callable[[F], F]: ...
    def __call__(self, method: Any = None, /, *, order: Any = None, before: Any = None, after: Any = None) -> Any:
        hook = Hook(self._phase, Order.given(order, before, after))
        return _hooked(method, hook) if method else lambda late: _hooked(late, hook)


# Returns None to let the attempt go on, or a `Result` (often another attempt's) that takes its place.
instead = _Decorator("instead")
# Returns an attempt that must come first, or None. It is asked again until it has nothing new, and what it set off is
# rolled back if the attempt is refused after all.
step = _Decorator("step")
# Changes the world and posts outcomes. It may return the refused `Result` of an attempt it depends on, to be undone.
effect = _Decorator("effect")
# Tells viewers of an outcome, and changes nothing.
report = _Decorator("report")
# Follows an outcome, or an attempt that succeeded, once the effect in hand is over.
react = _Decorator("react")


class Report(Message):
    """The whole report of an outcome: one template, told to all who witness it, or to its actor alone."""

    def __init__(self, event: type[Event], template: str, *, private: bool = False) -> None:
        super().__init__(template)
        self.event, self.private = event, private
