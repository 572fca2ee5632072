from ...engine.bus import Attempt, Bus, Event, Listener, LoadedEvent, Message, Result, effect, react
from ...engine.bus.events import event_name
from ...engine.script.rules import RuleApplied
from ...engine.script.showing import brief, stated
from ...engine.systems.story.players import MEMBER
from ...events.author.base import Authoring
from ...events.author.trace import AuthorTraceEvent

_MOST_LINES = 200
_ENDINGS = {"failed": "was tried and failed", "replaced": "was replaced"}


class AuthorTrace(Listener):
    on = Message("Tracing is on")
    off = Message("Tracing is off")

    @effect
    def switch(self, event: AuthorTraceEvent) -> None:
        self.bus.tracer = Tracer(self.bus, event.actor.uid) if event.on else None
        self.tell(event.actor, self.on() if event.on else self.off())

    @react
    def follow_a_reload(self, event: LoadedEvent) -> None:
        if isinstance(self.bus.tracer, Tracer):
            self.bus.tracer = Tracer(self.bus, self.bus.tracer.author)


class Tracer:
    """A refusal takes back what was said during its attempt, so lines are held until the outermost attempt is over."""

    line = Message("Trace: {depth}{text}")
    too_long = Message("Trace: the rest of this turn is left out")

    def __init__(self, bus: Bus, author: str) -> None:
        self._bus, self.author = bus, author
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._turn, self._depth, self._told = self._bus.events, 0, 0
        self._held: list[tuple[int, str]] = []

    def __call__(self, event: Event, result: Result | None) -> None:
        if self._turn is not self._bus.events:
            self._begin_turn()
        actor = self._bus.actor
        if actor is None or (actor[MEMBER] and actor.uid != self.author):
            return
        if isinstance(event, Authoring) or self._told > _MOST_LINES:
            return
        name = event_name(type(event))
        if isinstance(event, RuleApplied):
            self._held.append((self._depth, f"a rule of {brief(event.owner)} applies ({event.rule.where()})"))
        elif result is None:
            self._held.append((self._depth, f"{name} ({stated(event)})"))
            self._depth += isinstance(event, Attempt)
        else:
            self._depth -= 1
            if not result:
                ending = f"was refused by {result.rule}" if result.refused else _ENDINGS[result.status]
                self._held.append((self._depth, f"{name} {ending}"))
        if not self._depth:
            self._tell()

    def _tell(self) -> None:
        bus = self._bus
        for depth, text in self._held[: _MOST_LINES + 1 - self._told]:
            self._told += 1
            bus.tell(
                bus.actor, self.too_long() if self._told > _MOST_LINES else self.line(depth="  " * depth, text=text)
            )
        self._held = []
