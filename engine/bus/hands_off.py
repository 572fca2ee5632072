"""The rule that what someone else carries is not to be handled. `listeners/reach.py` applies it to every action."""

from collections.abc import Callable
from typing import Any

from ..systems.items.carrying import is_anothers
from .phases import check


def hands_off(events: Any, role: str = "item") -> Callable[[Any, Any], bool]:
    """The same rule under a name of the verb's own, and at this place among its checks, where a pack can reword it."""

    def rule(_: object, event: Any) -> bool:
        return (thing := getattr(event, role)) is None or not is_anothers(thing, event.actor)

    rule.__annotations__["event"] = events
    return check(f"Someone else has {{{role}}}")(rule)
