"""Turns what a pack gives an effect into the fields of its event, by their annotations."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT
from msgspec.structs import fields

from ..bus import Event, Phrase
from ..bus.events import event_name
from ..world import Entity, Roles
from ..world.durations import read_minutes
from ..world.reading import Invalid
from ..world.references import Ref
from ..world.shapes import Choice, Flag, Shape, Text, Word
from ..world.words import key_of, quote, suggest
from .expressions import Compiled, Expression, prose
from .names import Getter, Names
from .operators import number


class Parameter(NamedTuple):
    name: str
    kinds: tuple[Any, ...]
    required: bool
    # From `Annotated[..., shape]`: how a pack writes it, where the type alone does not say.
    shape: Shape[Any] | None

    @property
    def is_entity(self) -> bool:
        return any(isinstance(kind, type) and issubclass(kind, Entity) for kind in self.kinds)


@cache
def parameters(kind: type[Event]) -> dict[str, Parameter]:
    found, hints = {}, get_type_hints(kind, include_extras=True)
    for field in fields(kind):
        hint, shape = hints[field.name], None
        if get_origin(hint) is Annotated:
            hint, shape = get_args(hint)[:2]
        kinds = get_args(hint) if NoneType in get_args(hint) or type(hint).__name__ == "UnionType" else (hint,)
        found[field.name] = Parameter(field.name, kinds, field.default is NODEFAULT, shape)
    return found


def roles_of(kind: type[Event]) -> dict[str, bool]:
    return {name: parameter.is_entity for name, parameter in parameters(kind).items()}


class Call:
    """One event to post. Left out, `actor` is the script's actor, and the first thing it needs is self."""

    def __init__(self, kind: type[Event], raw: Any, names: Names) -> None:
        self._kind, self._parameters = kind, parameters(kind)
        self._getters: dict[str, Getter] = {}
        for parameter, value, step in self._given(raw, names):
            shape = Compiled(lambda raw, names, parameter=parameter: _argument(parameter, raw, names), names)  # type: ignore[misc]
            getter = shape.read(value, names.reader) if step is None else names.reader.child(shape, value, step)
            self._getters[parameter.name] = getter or (lambda _: None)
        if "actor" in self._parameters:
            self._getters.setdefault("actor", lambda roles: roles.get("actor") or _if_character(roles["self"]))
        missing = [one for one in self._parameters.values() if one.required and one.name not in self._getters]
        if missing and missing[0].is_entity and missing[0].shape is None:
            self._getters[missing.pop(0).name] = lambda roles: roles["self"]
        if missing:
            raise Invalid(f'"{event_name(kind)}" needs its {missing[0].name}. {self._usage()}')

    def _given(self, raw: Any, names: Names) -> Iterator[tuple[Parameter, Any, str | int | None]]:
        listed = [one for one in self._parameters.values() if one.name != "actor"]
        wording = len(listed) >= 1 and Phrase in listed[0].kinds
        if isinstance(raw, dict) and not (wording and "if" in map(key_of, raw)):
            for key, value in raw.items():
                if key_of(key) in self._parameters:
                    yield self._parameters[key_of(key)], value, key
                else:
                    hint = suggest(key, self._parameters) or f" {self._usage()}"
                    names.reader.fault(f"{quote(key)} is not part of this event.{hint}", key, at_key=True)
            return
        is_list = isinstance(raw, list) and not wording
        values = raw if is_list else [] if raw is True else [raw]
        if len(values) > len(listed):
            raise Invalid(f"That is too many values. {self._usage()}")
        if listed and listed[0].is_entity and not listed[0].shape and len(values) < sum(one.required for one in listed):
            listed = listed[1:]
        for at, value in enumerate(values):
            yield listed[at], value, at if is_list else None

    def _usage(self) -> str:
        listed = [name for name in self._parameters if name != "actor"]
        return f'"{event_name(self._kind)}" takes {", ".join(listed) or "only true"}.'

    def event(self, roles: Roles) -> Event | None:
        """None if something that it names is not there, or is not the sort of thing that the event takes."""
        values = {name: get(roles) for name, get in self._getters.items()}
        for name, value in values.items():
            parameter = self._parameters[name]
            if parameter.is_entity and not isinstance(value, tuple(get_origin(one) or one for one in parameter.kinds)):
                return None
        return self._kind(**values)


def _if_character(entity: Entity) -> Entity | None:
    return entity if entity.section == "characters" else None


def _argument(parameter: Parameter, raw: Any, names: Names) -> Getter:
    reader, kinds = names.reader, parameter.kinds
    word = key_of(raw) if isinstance(raw, str) else ""
    if Phrase in kinds:
        wording = prose(raw, names)
        return lambda roles: Phrase(wording.template(roles), roles)
    shape = parameter.shape
    if word in reader.variables and word not in names.roles and (shape or parameter.is_entity):
        # A variable that holds a name is a parameter: each value that the packs give it is read now.
        shape = shape or Ref("characters", "things", "locations", "guilds")
        meanings = {value: shape.read(value, reader) for value in reader.variables[word] if value}
        held, narrow = Expression(raw, names), parameter.shape is None

        def meant(roles: Roles) -> Any:
            value = held.value(roles)
            found = value if isinstance(value, Entity) else meanings.get(value)
            return names.world.nearest(found, roles["self"]) if narrow and isinstance(value, str) and found else found

        return meant
    if shape is None and not parameter.is_entity and not any(map(_is_plain, kinds)):
        raise Invalid(f"Only the game itself can give this event its {parameter.name}.")
    if word.partition(".")[0] not in names.roles and not (str in kinds and word in reader.variables):
        shape = shape or _literal_shape(parameter)
        if shape is not None:
            value = shape.read(raw, reader)
            if parameter.name == "tag":
                reader.note_tag(value)
            return lambda _: value
    if parameter.name == "minutes" and isinstance(raw, str):
        raw = read_minutes(raw) or raw
    expression = Expression(raw, names)
    if int in kinds:
        return lambda roles: int(number(expression.value(roles)))
    if kinds[0] is str:
        return lambda roles: "" if (value := expression.value(roles)) is None else str(value)
    return (lambda roles: number(expression.value(roles))) if float in kinds else expression.value


def _is_plain(kind: Any) -> bool:
    return kind in (Any, object, str, int, float, bool) or (isinstance(kind, type) and issubclass(kind, Enum))


def _literal_shape(parameter: Parameter) -> Shape[Any] | None:
    kind = parameter.kinds[0]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return Choice({member.name.lower(): member for member in kind})
    if kind is str:
        return Text() if parameter.name in ("text", "name") else Word()
    return Flag() if kind is bool else None
