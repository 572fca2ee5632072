"""Effects: a list of steps, each naming events. `if` guards the rest of its step, and `else` follows it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..bus import Event
from ..bus.events import SetEvent
from ..world import Condition, Effects, Entity, Roles
from ..world.reading import Invalid
from ..world.shapes import Many, expected
from ..world.words import key_of, quote, suggest
from .arguments import Call
from .expressions import Compiled, Expression, Sentences, normal
from .names import CHANCE, Names
from .operators import SUMS

Maker = Callable[[Roles], Iterator[Event | None]]
_OWN_WORDS = ("if", "then", "else", "set", "add")


class _Step(NamedTuple):
    condition: Condition | None
    makers: list[Maker]
    otherwise: Effects | None


class Steps(Effects):
    def __init__(self, raw: Any, names: Names) -> None:
        self.source = normal(raw)
        self._steps: tuple[_Step, ...] = ()
        names = Names(names.reader, {**names.roles, CHANCE: False})
        # Put off until the packs' own verbs have their events.
        names.reader.later(lambda: setattr(self, "_steps", Many(Compiled(_step, names)).read(raw, names.reader)))

    def events(self, roles: Roles) -> Iterator[Event]:
        for condition, makers, otherwise in self._steps:
            if condition is None or condition.holds(roles):
                for make in makers:
                    yield from (event for event in make(roles) if event is not None)
            elif otherwise is not None:
                yield from otherwise.events(roles)


def _step(raw: Any, names: Names) -> _Step:
    if isinstance(raw, str):
        return _Step(None, [_maker("say", raw, names)], None)
    if not isinstance(raw, dict):
        raise expected('words to say, or an effect such as {"score": 1}', raw)
    reader, events = names.reader, names.world.vocabulary.events
    condition, makers, otherwise = None, [], None
    for written, value in raw.items():
        key = key_of(written)
        if key == "if":
            condition = reader.child(Compiled(Sentences, names), value, written)
        elif key == "else":
            otherwise = reader.child(Compiled(Steps, names), value, written)
        elif key in _OWN_WORDS or key in events:
            shape = Compiled(lambda raw, names, key=key: _maker(key, raw, names), names)  # type: ignore[misc]
            makers.append(reader.child(shape, value, written))
        else:
            reader.fault(
                f"{quote(written)} names no event.{suggest(key, [*events, *_OWN_WORDS])}", written, at_key=True
            )
    if otherwise is not None and "if" not in map(key_of, raw):
        raise Invalid('"else" needs an "if" beside it.')
    return _Step(condition, [make for make in makers if make is not None], otherwise)


def _maker(key: str, raw: Any, names: Names) -> Maker:
    if key == "then":
        return Steps(raw, names).events
    if key in ("set", "add"):
        if not isinstance(raw, dict):
            raise expected('names with values, as in {"actor.gold": 5}', raw)
        shapes = {target: Compiled(_setter(target, adds=key == "add"), names) for target in raw}
        setters = [names.reader.child(shape, raw[target], target) for target, shape in shapes.items()]
        return lambda roles: (make(roles) for make in setters if make is not None)
    call = Call(names.world.vocabulary.events[key], raw, names)
    return lambda roles: iter((call.event(roles),))


def _setter(target: str, *, adds: bool) -> Callable[[Any, Names], Callable[[Roles], Event | None]]:
    def compile_setter(raw: Any, names: Names) -> Callable[[Roles], Event | None]:
        path, _, name = key_of(target).rpartition(".")
        fields = names.world.vocabulary.fields
        field = next((section[name] for section in fields.values() if name in section), None)
        if name not in names.reader.variables and field is None:
            raise Invalid(f'{names.unknown(name)} A variable is declared under "variables".')
        if name not in names.reader.variables and field is not None and (field.read_only or field.shape is None):
            raise Invalid(f"{quote(name)} cannot be set by a pack.")
        examples = names.reader.variables.get(name) or [field and field.default]
        is_words = (
            isinstance(raw, str) and isinstance(examples[0], str) and key_of(raw).split(".")[0] not in names.roles
        )
        holder, value = Expression(path, names) if path else None, None if is_words else Expression(raw, names)

        def make(roles: Roles) -> Event | None:
            thing = holder.value(roles) if holder else names.holder_of(name, roles)
            if not isinstance(thing, Entity):
                return None
            amount = value.value(roles) if value else raw
            return SetEvent(thing, name, SUMS["+"](names.attribute(thing, name), amount) if adds else amount)

        return make

    return compile_setter
