"""Turns what a pack gives an effect into the fields of its event, by their annotations."""

from collections.abc import Iterator
from enum import Enum
from functools import cache, partial
from itertools import product
from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT

from ..bus import Attempt, Event, Outcome, Phrase
from ..bus.events import event_name
from ..systems.story.scopes import MOST_SPAWNED
from ..world import Entity, Location, Roles, Tag
from ..world.durations import read_minutes
from ..world.limits import LONGEST_ACTION
from ..world.location import OPPOSITES, Direction
from ..world.reading import Idle, Invalid
from ..world.references import Ref
from ..world.shapes import Choice, Flag, Shape, Text, Word
from ..world.words import key_of, quote, suggest
from .descriptions import as_list
from .expressions import Compiled, Expression, braced, prose, way_of
from .names import NEW, Getter, Names
from .operators import number

# In the reader's memo: the directions of the exits that effects make.
_MADE = "directions made"
# What the checks of these events would refuse, which a number that is written out can be told of at once.
_MOST = {("spawn", "count"): MOST_SPAWNED} | {(name, "length"): LONGEST_ACTION for name in ("wait", "rest", "sleep")}

# The roles that each event of the first release has gained since.
_GAINED = {
    "AnsweredEvent": "is_dated",
    "AskEvent": "gist about inferred words",
    "EnterEvent": "to_rest to_stand",
    "LootEvent": "only_gold",
    "MissedEvent": "weapon style move",
    "PlacedEvent": "relation",
    "PractiseEvent": "odds on",
    "RipenEvent": "stuff",
    "SetEvent": "is_variable",
    "StatusEvent": "of_money of_health of_score",
    "StruckEvent": "move was_open share",
    "WoundedEvent": "lost",
}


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
    defaults = dict(zip(reversed(kind.__struct_fields__), reversed(kind.__struct_defaults__), strict=False))
    for name in kind.__struct_fields__:
        hint, shape = hints[name], None
        if get_origin(hint) is Annotated:
            hint, shape = get_args(hint)[:2]
        kinds = get_args(hint) if NoneType in get_args(hint) or type(hint).__name__ == "UnionType" else (hint,)
        found[name] = Parameter(name, kinds, defaults.get(name, NODEFAULT) is NODEFAULT, shape)
    return found


def own_roles_of(kind: type[Event], names: Names) -> dict[str, bool]:
    """For a pack's rule. A role that the event has gained since the first release gives way to the pack's name."""
    gained = _GAINED.get(kind.__name__, "").split()
    return {role: sure for role, sure in roles_of(kind).items() if role not in gained or not names.is_a_packs(role)}


def roles_of(kind: type[Event]) -> dict[str, bool]:
    return {name: parameter.is_entity for name, parameter in parameters(kind).items()}


def could_take(kind: type[Event], raw: Any) -> bool:
    """Whether it has the roles that an effect names, or room for the values that it lists."""
    fields = kind.__struct_fields__
    if isinstance(raw, dict):
        return all(key_of(key) in fields for key in raw)
    return (len(raw) if isinstance(raw, list) else raw is not True) <= len({*fields} - {"actor"})


class Call:
    """One event to post. Left out, `actor` is the script's actor, and the first thing it needs is self."""

    def __init__(self, kind: type[Event], raw: Any, names: Names) -> None:
        if issubclass(kind, Outcome):
            names.reader.last(partial(_refuse_outcome, kind, names))
        self._kind, self._parameters, self._names = kind, parameters(kind), names
        self._getters: dict[str, Getter] = {}
        for parameter, value, step in self._given(raw, names):
            shape = Compiled(partial(_argument, kind, parameter), names)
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
        if isinstance(raw, dict) and not (wording and ("if" in map(key_of, raw) or way_of(raw))):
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

    def events(self, roles: Any) -> Iterator[Event]:
        """One for each, where a list stands for a thing. None for what is not there, or not of the right sort."""
        values = {name: get(roles) for name, get in self._getters.items()}
        things = {name: self._fitting(name, values[name], roles) for name in values if self._parameters[name].is_entity}
        world = self._names.world
        # As when `{way to Inn}` finds none.
        if values.get("direction") == "" and self._parameters["direction"].required:
            return
        for chosen in product(*things.values()):
            number, event = (
                world.root.get("spawned", 0) + 1,
                self._kind(**values | dict(zip(things, chosen, strict=True))),
            )
            yield event
            if NEW in self._names.roles and isinstance(like := getattr(event, "like", None), Entity):
                roles[NEW] = world.entities.get(f"{like.definition.path}+{number}")

    def _fitting(self, name: str, value: Any, roles: Roles) -> list[Any]:
        sorts = tuple(get_origin(one) or one for one in self._parameters[name].kinds)
        found = (self._names.entity(one, roles) for one in (value if type(value) is tuple else (value,)))
        return [one for one in found if isinstance(one, sorts)]


def _refuse_outcome(kind: type[Event], names: Names) -> None:
    """In the first release, a pack could post one as a signal to its own rules."""
    scripts = names.world.scripts.values()
    waiting = (one for script in scripts for one in getattr(script, "on", None) or getattr(script, "each", None) or ())
    sort = Idle if any(getattr(one, "kind", None) is kind for one in waiting) else Invalid
    raise sort(f'"{event_name(kind)}" tells of what has happened, and would change nothing.{_cause(kind, names)}')


def _cause(outcome: type[Event], names: Names) -> str:
    """The attempt that it is most likely the outcome of."""
    events, stem = names.events, event_name(outcome)[:3]
    causes = (name for name, kind in events.items() if kind.__module__ == outcome.__module__ and name.startswith(stem))
    return next((f' Write "{name}".' for name in causes if issubclass(events[name], Attempt)), "")


def directions(names: Names) -> set[str]:
    """Those of the compass, of any exit, and of any that an effect makes."""
    memo = names.reader.memo
    if directions not in memo:
        places = names.world.section("locations")
        ways = [(place, name, way) for place in places for name, way in place[Location.exits].items()]
        backs = (way.back if isinstance(way.back, str) else place.name.lower() for place, _, way in ways)
        memo[directions] = {*OPPOSITES, *(name for _, name, _ in ways), *backs, *memo.get(_MADE, ())}
    found: set[str] = memo[directions]
    return found


def _confirm_word(kind: type[Event], role: str, word: str, names: Names) -> None:
    """That an effect which names a direction or a tag could ever find it."""
    if role == "direction" and word not in directions(names):
        raise Idle(f"No exit goes {quote(word)}.{suggest(word, directions(names))}")
    if role == "tag" and event_name(kind) == "untag" and not names.is_attribute(word):
        raise Idle(f"Nothing ever has the tag {quote(word)}.{suggest(word, (*names.reader.tags, *_tags(names)))}")


def _tags(names: Names) -> list[str]:
    return [name for name, field in names.world.vocabulary.keys("kinds").items() if isinstance(field, Tag)]


def _confirm_sort(kind: type[Event], parameter: Parameter, formula: Expression) -> None:
    like, name = formula.named, event_name(kind)
    if like is None or like.definition.section == "kinds":
        return
    sorts = tuple(get_origin(one) or one for one in parameter.kinds)
    if not isinstance(like, sorts) or (like.section == "locations" and (name, parameter.name) == ("move", "thing")):
        sort = {"things": "a thing", "locations": "a place", "characters": "a character"}.get(like.section, "no thing")
        raise Idle(f'{quote(like.name)} is {sort}, and cannot be the {parameter.name} of "{name}".')


def _if_character(entity: Entity) -> Entity | None:
    return entity if entity.section == "characters" else None


def _argument(kind: type[Event], parameter: Parameter, raw: Any, names: Names) -> Getter:
    reader, kinds = names.reader, parameter.kinds
    word = key_of(raw) if isinstance(raw, str) else ""
    if Phrase in kinds:
        wording = prose(raw, names, is_said_once=True)
        return lambda roles: Phrase(wording.template(roles), roles)
    if (most := _MOST.get((event_name(kind), parameter.name))) is not None and _figure(raw) > most:
        raise Invalid(f"{raw} is too high: the most is {most:,}.")
    shape, held = parameter.shape, word.rpartition(".")[2]
    if held in reader.variables and word not in names.roles and (shape or parameter.is_entity):
        return _held(parameter, raw, held, names)
    if shape is None and not parameter.is_entity and not any(map(_is_plain, kinds)):
        raise Invalid(f"Only the game itself can give this event its {parameter.name}.")
    is_a_role = word.partition(".")[0] in names.roles and (word != NEW or parameter.is_entity)
    if not (is_a_role or braced(raw) or (str in kinds and held in reader.variables)):
        shape = shape or _literal_shape(parameter)
        if shape is not None:
            value = shape.read(raw, reader)
            if parameter.name == "tag" and event_name(kind) != "untag":
                reader.note_tag(value)
            elif parameter.name in ("direction", "back") and event_name(kind) == "link":
                reader.memo.setdefault(_MADE, set()).add(value)
            elif isinstance(value, str):
                reader.last(partial(_confirm_word, kind, parameter.name, value, names))
            return lambda _: value
    if isinstance(shape, Ref):
        return partial(_in_sections, Expression(raw, names), shape.sections, names)
    if parameter.name == "minutes" and isinstance(raw, str):
        raw = read_minutes(raw) or raw
    expression = Expression(raw, names)
    if parameter.is_entity:
        reader.last(partial(_confirm_sort, kind, parameter, expression))
    if int in kinds:
        return lambda roles: int(number(expression.value(roles)))
    if kinds[0] is str:
        return lambda roles: "" if (value := expression.value(roles)) is None else str(value)
    return (lambda roles: number(expression.value(roles))) if float in kinds else expression.value


def _figure(raw: Any) -> float:
    return number(read_minutes(raw) or raw) if isinstance(raw, str) else number(raw) if type(raw) in (int, float) else 0


def _held(parameter: Parameter, raw: Any, variable: str, names: Names) -> Getter:
    """A variable that holds a name is a parameter: each value that the packs give it is read now."""
    shape, reader = parameter.shape or Ref("characters", "things", "locations", "guilds"), names.reader
    words = [one for value in reader.variables[variable] for one in as_list(value) if one and one != "nothing"]
    meanings, held = {word: shape.read(word, reader) for word in words}, Expression(raw, names)

    def meant(roles: Roles) -> Any:
        value = held.value(roles)
        if not isinstance(value, str) or value not in meanings:
            return value if parameter.is_entity else None if isinstance(value, Entity) else value
        found = meanings[value]
        return found if parameter.shape or found.section == "locations" else names.world.nearest(found, roles["self"])

    return meant


def _in_sections(formula: Expression, sections: tuple[str, ...], names: Names, roles: Roles) -> Any:
    """A word is looked for only among what the event can take."""
    value = formula.value(roles)
    if not isinstance(value, str):
        return value
    return next(filter(None, (names.world.named(section, value) for section in sections)), None)


def _is_plain(kind: Any) -> bool:
    return kind in (Any, object, str, int, float, bool) or (isinstance(kind, type) and issubclass(kind, Enum))


def _literal_shape(parameter: Parameter) -> Shape[Any] | None:
    kind = parameter.kinds[0]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return Choice({member.name.lower(): member for member in kind})
    if kind is str:
        return (
            Text() if parameter.name in ("text", "name") else Direction() if parameter.name == "direction" else Word()
        )
    return Flag() if kind is bool else None
