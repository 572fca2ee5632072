"""The base of everything that checks, changes or reports."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, ClassVar, Literal, TypeVar, get_args, get_type_hints

from ..narration import Message, Phrase
from ..systems.company.parties import with_companions
from ..systems.minds.followers import FOLLOWS
from ..systems.story.players import MEMBER
from ..turns.audience import MOST_CHATTER
from ..turns.pace import Result
from ..world import Character, Effects, Entity, Prose, Roles
from ..world.chance import DRAWS
from .bus import Bus
from .events import Attempt, Chore, DestroyedEvent, Event, MovedEvent, SpawnedEvent
from .order import Order
from .phases import Hook, Report
from .signals import Receiver
from .watch import Watch

T = TypeVar("T")
E = TypeVar("E", bound=Entity)
V = TypeVar("V", bound=Event)

# The longest wait in which the doings of others are told.
_ATTENTION_SPAN = 15


class Listener:
    """Making one connects it to the bus. It keeps no state: whatever must last is a field of an entity."""

    # A game connects it only for this sort of play, so that no rule need ask which it is in.
    only_for: ClassVar[Literal["solo", "shared"] | None] = None

    def __init__(self, bus: Bus) -> None:
        self.bus, self.world, self.audience, self.pace = bus, bus.world, bus.audience, bus.pace
        self._receivers = []
        for name, events, hook, message in self._hooks():
            method = partial(self._report, message) if isinstance(message, Report) else getattr(self, name)
            if bus.is_strict and hook.phase in ("check", "step"):
                method = partial(self._without_change, name, method)
            self._receivers.append(Receiver(events, hook.phase, hook.order, name, method, message(), self.wants))
        bus.routes.connect(self._receivers)

    def disconnect(self) -> None:
        self.bus.routes.disconnect(self._receivers)

    @classmethod
    def messages(cls) -> Iterator[Message]:
        """Every message that a pack can reword."""
        yield from (found for found in vars(cls).values() if isinstance(found, Message))
        yield from (message for _, _, hook, message in cls._hooks() if hook.template)

    @classmethod
    def hears(cls, kind: type) -> bool:
        return any(kind in events for _, events, _, _ in cls._hooks())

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
        with self.for_the_credit_of(roles.get("actor")):
            return self.bus.run(effects.events(roles) if effects is not None else ())

    @contextmanager
    def for_the_credit_of(self, player: object) -> Iterator[None]:
        """Meanwhile, what happens is this player's doing. It changes nothing if that is no player."""
        cause = self.world.cause
        if isinstance(player, Character) and (player[MEMBER] or self.audience.is_played(player)):
            self.world.cause = player
        yield
        self.world.cause = cause

    def attempt_all(self, events: Iterable[Event]) -> Result:
        """Try each, until one is refused."""
        return self.bus.run(events)

    def delegate(self, chore: Chore[T]) -> T:
        """Have the listener whose work this is do it now."""
        return self.bus.delegate(chore)

    def spend(self, minutes: int) -> None:
        """Make the action in hand take longer. A creature's time is kept by whatever moves it."""
        if self.bus.is_the_actors_own:
            self.pace.spent += minutes

    def continue_with(self, events: Iterable[Event]) -> Result | None:
        """Once the action in hand is over, perform these one by one, each in its own time, until one is refused."""
        if not self.bus.is_the_actors_own:
            return self.bus.run(events)
        self.pace.sequels.append(events)
        return None

    def credited(self, event: Event) -> list[Character]:
        """The players whose doing this is: its actor, that one's leader, or whoever set it going, however long ago.

        After that one come those of its party who are with it.
        """
        actor = getattr(event, "actor", None)
        for one in (actor, actor[FOLLOWS]) if isinstance(actor, Character) else ():
            if isinstance(one, Character) and self.audience.is_played(one):
                return with_companions(one)
        if (cause := self.world.cause) is not None and cause.exists:
            return with_companions(cause)
        return self.pace.bystanders(next((one for one in event.entities() if one.exists), None))

    def concerned(self, events: Iterable[Event]) -> list[Character]:
        """The players who may be affected by these: whose turn it is, whose doing they are, and those they name."""
        is_alone = self.audience.actor is not None and len(self.audience.viewers) == 1
        named = () if is_alone else (one for event in events for one in event.entities())
        found = dict.fromkeys((self.audience.actor, self.world.cause, *named))
        return [one for one in found if isinstance(one, Character) and self.audience.is_played(one)]

    def watch(self) -> Watch:
        """To learn what comes of something: call this before it, and read the watch after."""
        return Watch(self.bus)

    def latest(self, kind: type[V], **fields: object) -> V | None:
        """The turn's last event of this class whose fields have these values."""
        found = (one for one in reversed(self.bus.events) if isinstance(one, kind))
        return next((one for one in found if all(getattr(one, name) == fields[name] for name in fields)), None)

    @contextmanager
    def in_the_background(self) -> Iterator[None]:
        """Meanwhile, a viewer who takes no part is told only so much in a turn, and nothing during a long wait."""
        watch, start = self.watch(), len(self.audience.lines)
        yield
        if watch.has_told:
            involved = {one for event in watch.events for one in event.entities()}
            least = MOST_CHATTER if self.pace.clock.until - self.world.now > _ATTENTION_SPAN else 0
            self.audience.thin_out(start, involved, least, self.bus.bustle)

    def soon(self, entity: Entity, name: str, event: object, minutes: int = 1) -> None:
        """Set a timer, unless it is already due by then."""
        due = self.world.due(entity, name)
        if due is None or due > self.world.now + minutes:
            self.world.schedule(entity, name, minutes, event)

    def tell(self, viewer: Entity | None, phrase: Phrase, event: Event | None = None) -> None:
        """Say something to one character, if a person plays it."""
        self.audience.tell(viewer, phrase, event)

    def announce(self, phrase: Phrase, event: Event, at: Entity | None = None) -> None:
        """Say something to all who take part in an event or see it. It happens at the first thing it names."""
        involved = event.entities()
        at = at or next((entity for entity in involved if entity.exists), None)
        audience = self.audience
        audience.tell_all(audience.viewers if at is None else audience.witnesses(at, involved), phrase, event)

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

    def _without_change(self, name: str, rule: Callable[[Any], Any], event: Event) -> Any:
        start = len(self.world.journal)
        verdict = rule(event)
        # A pack's condition may roll dice, and its refusals are marked as spent; a refusal takes both back.
        if not isinstance(verdict, Result):
            for entity, key, *_ in self.world.journal[start:]:
                if key != DRAWS.key:
                    raise AssertionError(f"{type(self).__name__}.{name} is a check, but changed {key} of {entity!r}.")
        return verdict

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
            hooks.append((name, (found.event,), Hook("report", Order()), found))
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
