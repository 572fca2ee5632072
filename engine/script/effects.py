"""Effects: a list of steps, each naming events. `if` guards the rest of its step, and `else` follows it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..bus import Event
from ..bus.events import SetEvent
from ..world import Condition, Effects, Entity, Field, Roles
from ..world.reading import Invalid
from ..world.references import Locals, Placements, Ref
from ..world.shapes import Flag, Many, Scalar, Shape, expected
from ..world.words import key_of, printable, quote, suggest
from .arguments import Call
from .expressions import Compiled, Expression, Sentences, normal
from .names import CHANCE, Getter, Names, constant
from .operators import SUMS

Maker = Callable[[Roles], Iterator[Event | None]]
_OWN_WORDS = ("if", "then", "else", "set", "add")
_ONLY_AT_THE_START = ("exits", "in", "wears", "rules", "player", "start")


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
    reader, events = names.reader, names.events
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
            is_a_key = key in reader.variables or key in names.world.vocabulary.keys("characters")
            target = key if key in reader.variables else f"actor.{key}"
            hint = f' To change it, write {{"add": {{"{target}": 1}}}}, or "set".' if is_a_key else ""
            hint = hint or suggest(key, [*events, *_OWN_WORDS])
            reader.fault(f"{quote(written)} names no event.{hint}", written, at_key=True)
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
    call = Call(names.events[key], raw, names)
    return lambda roles: iter((call.event(roles),))


def _setter(target: str, *, adds: bool) -> Callable[[Any, Names], Callable[[Roles], Event | None]]:
    def compile_setter(raw: Any, names: Names) -> Callable[[Roles], Event | None]:
        path, _, name = key_of(target).rpartition(".")
        fields = names.world.vocabulary.fields
        field = next((section[name] for section in fields.values() if name in section), None)
        if not names.is_variable(name) and field is None:
            raise Invalid(f'{names.unknown(name)} A variable is declared under "variables".')
        if not names.is_variable(name) and field is not None and (field.read_only or field.shape is None):
            raise Invalid(f"{quote(name)} cannot be set by a pack.")
        holder, field = Expression(path, names) if path else None, None if names.is_variable(name) else field
        examples = names.reader.variables.get(name) or [field and field.default]
        is_role = isinstance(raw, str) and key_of(raw).split(".")[0] in names.roles
        if field is not None and not _is_worked_out(field):
            if adds:
                raise Invalid(f"{quote(name)} is not a number, so nothing can be added to it.")
            value = _stated(field, raw, names, is_role=is_role)
        elif isinstance(raw, str) and isinstance(examples[0], str) and not is_role:
            value = constant(printable(raw)).get
        else:
            value = Expression(raw, names).value

        is_variable = field is None and names.is_own(name)

        def make(roles: Roles) -> Event | None:
            thing = holder.value(roles) if holder else names.holder_of(name, roles)
            if not isinstance(thing, Entity):
                return None
            amount = value(roles)
            amount = SUMS["+"](names.attribute(thing, name), amount) if adds else amount
            return SetEvent(thing, name, amount, is_variable)

        return make

    return compile_setter


def _is_worked_out(field: Field[Any]) -> bool:
    """Whether a formula may give its value: whatever comes of one is then checked as it is written."""
    is_checked = field.shape is not None and type(field.shape).check is not Shape.check
    return is_checked or isinstance(field.shape, Flag | Scalar) or type(field.default) in (int, float)


def _stated(field: Field[Any], raw: Any, names: Names, *, is_role: bool) -> Getter:
    """A value written just as it would be in a definition."""
    shape = field.shape
    if shape is None or isinstance(shape, Placements | Locals) or field.name in _ONLY_AT_THE_START:
        raise Invalid(f"{quote(field.name)} says how a game starts, and cannot be set later.")
    if isinstance(shape, Ref) and is_role:
        named, sections = Expression(raw, names), shape.sections
        return lambda roles: _within(named.value(roles), sections)
    return constant(None if isinstance(shape, Ref) and raw == "nothing" else shape.read(raw, names.reader)).get


def _within(found: Any, sections: tuple[str, ...]) -> Entity | None:
    return found if isinstance(found, Entity) and found.definition.section in sections else None
