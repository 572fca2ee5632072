"""The base of everything that checks, changes or reports."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any, TypeVar, get_args, get_type_hints

from ..narration import Message, Phrase
from ..world import Character, Effects, Entity, Prose, Roles
from .bus import Bus, Result
from .events import Attempt, DestroyedEvent, Event, MovedEvent, SpawnedEvent
from .phases import USUAL, Hook, Report
from .signals import Receiver

T = TypeVar("T")
E = TypeVar("E", bound=Entity)


class Listener:
    """Making one connects it to the bus. It keeps no state: whatever must last is a field of an entity."""

    def __init__(self, bus: Bus) -> None:
        self.bus, self.world = bus, bus.world
        for name, events, hook, message in self._hooks():
            method = partial(self._report, message) if isinstance(message, Report) else getattr(self, name)
            bus.routes.connect(Receiver(events, hook.phase, hook.order, name, method, message(), self.wants))

    @classmethod
    def messages(cls) -> Iterator[Message]:
        """Every message that a pack can reword."""
        yield from (found for found in vars(cls).values() if isinstance(found, Message))
        yield from (message for _, _, hook, message in cls._hooks() if hook.template)

    @classmethod
    def _hooks(cls) -> list[tuple[str, tuple[type, ...], Hook, Message]]:
        kind: Any = cls
        return _hooks_of(kind)

    def wants(self, kind: type[Any]) -> bool:
        """Asked once for each class of event. A listener to a broad class can decline most, and cost them nothing."""
        return True

    def service(self, kind: type[T]) -> T:
        found: T = self.bus.services[kind]
        return found

    def attempt(self, event: Attempt) -> Result:
        """Try something now, through all its checks. Nobody is told of a refusal."""
        return self.bus.attempt(event)

    def post(self, event: Event) -> None:
        self.bus.post(event)

    def run(self, effects: Effects | None, roles: Roles) -> Result:
        """Carry out a pack's effects, until one is refused. `roles` must have "self"."""
        return self.bus.run(effects.events(roles) if effects is not None else ())

    def spend(self, minutes: int) -> None:
        """Make the player's action take longer."""
        self.bus.spend(minutes)

    def soon(self, entity: Entity, name: str, event: object, minutes: int = 1) -> None:
        """Set a timer, unless it is already due by then."""
        due = self.world.due(entity, name)
        if due is None or due > self.world.now + minutes:
            self.world.schedule(entity, name, minutes, event)

    def tell(self, viewer: Entity | None, phrase: Phrase, event: Event | None = None) -> None:
        """Say something to one character, if a person plays it."""
        self.bus.tell(viewer, phrase, event)

    def announce(self, phrase: Phrase, event: Event, at: Entity | None = None) -> None:
        """Say something to all who take part in an event or see it. It happens at the first thing it names."""
        involved = event.entities()
        at = at or next((entity for entity in involved if entity.exists), None)
        for viewer in self.bus.witnesses(at, involved) if at is not None else self.bus.viewers:
            self.bus.tell(viewer, phrase, event)

    def prose(self, prose: Prose, owner: Entity, /, **roles: Any) -> Phrase:
        """A pack's prose, ready to tell."""
        roles["self"] = owner
        return Phrase(prose.template(roles), roles)

    def move(self, thing: Entity, to: Entity) -> None:
        """Give a thing a new parent. What a character has no room for lands at its feet."""
        origin, thing.parent = thing.parent, _with_room(to, thing)
        if thing.parent is not origin and thing.parent is not None:
            self.post(MovedEvent(thing, origin, thing.parent))

    def spawn(self, like: E, to: Entity | None) -> E:
        """Make a new one of whatever `like` is. What a character has no room for lands at its feet."""
        thing = self.world.spawn(like)
        thing.parent = _with_room(to, thing) if to is not None else None
        self.post(SpawnedEvent(thing))
        for made in list(thing.descendants()):
            self.post(SpawnedEvent(made))
        return thing

    def destroy(self, thing: Entity) -> None:
        """Remove a thing. What it held is left where it was, but for its fixed parts, which go with it."""
        origin = thing.parent
        for inner in thing.contents:
            if origin is None or inner.has("unlisted"):
                self.destroy(inner)
            else:
                self.move(inner, origin)
        self.world.destroy(thing)
        self.post(DestroyedEvent(thing, origin))

    def _report(self, report: Report, event: Any) -> None:
        if report.private:
            self.tell(event.actor, report(), event)
        else:
            self.announce(report(), event)


def _with_room(to: Entity, thing: Entity) -> Entity:
    while isinstance(to, Character) and to.parent is not None and thing.parent is not to and not to.has_room_for(thing):
        to = to.parent
    return to


@cache
def _hooks_of(listener: type) -> list[tuple[str, tuple[type, ...], Hook, Message]]:
    hooks: list[tuple[str, tuple[type, ...], Hook, Message]] = []
    for name, found in {name: found for owner in listener.__mro__[::-1] for name, found in vars(owner).items()}.items():
        if isinstance(found, Report):
            hooks.append((name, (found.event,), Hook("report", USUAL), found))
        elif isinstance(hook := getattr(found, "hook", None), Hook):
            parameter = found.__code__.co_varnames[1]
            events: Any = found.__annotations__.get(parameter)
            if events is None:
                raise TypeError(f"{listener.__name__}.{name} must annotate `{parameter}` with the event it is for.")
            if isinstance(events, str):
                events = get_type_hints(found)[parameter]
            message: Any = Message(hook.template)
            message.__set_name__(listener, name)
            hooks.append((name, get_args(events) or (events,), hook, message))
    return hooks
