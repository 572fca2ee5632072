"""What a pack can hear of a line that came to nothing. They are sent only in a game that listens for them."""

from functools import cache

from ..bus import Action, Attempt, Bus, Event, Meta, Outcome, Result
from ..bus.events import event_name
from ..world import Character, Entity
from ..world.words import printable


class RefusedEvent(Outcome, frozen=True):
    """A player's deed was refused. `reason` is the name of the rule or check."""

    actor: Character
    deed: str
    item: Entity | None
    reason: str


class MisunderstoodEvent(Attempt, frozen=True):
    """Tell a player that a line was not understood."""

    actor: Character
    text: str


@cache
def deed_name(kind: type[Action]) -> str:
    """What a pack calls it."""
    return verb if isinstance(verb := getattr(kind, "verb", None), str) and verb else event_name(kind)


def deed_of(action: Action) -> tuple[str, Entity | None]:
    """What a pack calls it, and the first thing that it names."""
    return getattr(action, "verb", "") or deed_name(type(action)), next(iter(action.entities()[1:]), None)


def note_refusal(bus: Bus, event: Event, result: Result) -> None:
    if bus.routes[RefusedEvent].react.receivers and isinstance(event, Action) and not isinstance(event, Meta):
        bus.settle(RefusedEvent(event.actor, *deed_of(event), result.rule or ""))


def hears_misses(bus: Bus) -> bool:
    route = bus.routes[MisunderstoodEvent]
    return bool(route.react.receivers or route.instead.receivers)


def is_answered_by_a_rule(bus: Bus, actor: Character, line: str) -> bool:
    """For a line that was not understood."""
    return hears_misses(bus) and not bus.settle(MisunderstoodEvent(actor, printable(line.strip())))
