"""The steps `set`, `add` and `remove`: which names they can change, and when a value is a word or a formula."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from ..bus import Event
from ..bus.events import SetEvent
from ..narration import Narrator, Phrase
from ..narration.templates import Filled
from ..systems.story import stats
from ..world import Character, Entity, Field, Prose, Roles
from ..world.reading import Invalid
from ..world.references import Locals, Placements, Ref, Say
from ..world.scalars import Scalar
from ..world.shapes import Choice, Flag, Many, Number, Shape, Table, Text, Whole
from ..world.words import key_of, printable, quote
from .descriptions import as_list
from .expressions import Expression, braced, prose
from .names import NEW, Getter, Names, constant
from .operators import LONGEST_TEXT, SUMS, number, same

SET, ADD, REMOVE = CHANGES = ("set", "add", "remove")
_ONLY_AT_THE_START = ("in", "wears", "rules", "player", "start")
_INSTEAD = {
    "exits": 'Change them with "link" and "unlink".',
    "related": 'Change it with "now".',
    "stage": "A quest moves on when its stage is done.",
    "health": 'Change it with "hurt" and "heal".',
    "exp": 'Give it with "award".',
    **dict.fromkeys(("place", "parent"), 'Change it with "move".'),
}
_LONGEST_LIST = 1000


class Worded(Struct, frozen=True):
    """Prose that was put together in play. It may hold a player's words, so it is never read as a template."""

    source: str

    def template(self, roles: Roles) -> str:
        return Filled.of("{_0}", {"_0": self.source})


Prose.register(Worded)


class Setter:
    def __init__(self, change: str, target: str, raw: Any, names: Names) -> None:
        self._change, self._names = change, names
        path, _, name = key_of(target).rpartition(".")
        outer, _, table = path.rpartition(".")
        # For `actor.skills.melee`: the key within the table.
        self._entry = None
        if outer and not names.is_variable(table) and isinstance(getattr(_field(table, names), "shape", 0), Table):
            path, name, self._entry = outer, table, name
        elif outer and table in _INSTEAD and table not in ("place", "parent") and not names.is_variable(table):
            name = table
        self._stat = names.declared(stats.STATS.name, name)
        name = names.key(name)
        self._name, self._holder = name, Expression(path, names) if path else None
        self._field = field = None if self._stat or names.is_variable(name) else self._settable(name)
        self._is_variable = bool(self._stat) or (field is None and names.is_own(name))
        if field is None:
            self._value = self._for_a_variable(raw)
        elif isinstance(field.shape, Table) and self._entry is not None:
            self._entry, self._value = (
                field.shape.keys.read(self._entry, names.reader),
                self._for_a_key(field.shape.each, raw),
            )
        else:
            assert field.shape is not None
            self._value = self._for_a_key(field.shape, raw)

    def _settable(self, name: str) -> Field[Any]:
        names = self._names
        field, advice = _field(name, names), f" {_INSTEAD[name]}" if name in _INSTEAD else ""
        if field is None and (names.world.vocabulary.knows(name) or names.is_declared(name)):
            raise Invalid(f"{quote(name)} is worked out from the world, and cannot be set.{advice}")
        if field is None and name in names.reader.tags:
            raise Invalid(f'{quote(name)} is a tag: change it with "tag" and "untag".')
        if field is None:
            unknown = f"{quote(name)} is not a key." if names.definition(name) else names.unknown(name)
            raise Invalid(f'{unknown} A variable is declared under "variables".')
        if (field.read_only and field is not Character.name) or field.shape is None:
            raise Invalid(f"{quote(name)} cannot be set by a pack.{advice}")
        if isinstance(field.shape, Placements | Locals) or name in (*_ONLY_AT_THE_START, "exits", "related"):
            raise Invalid(f"{quote(name)} says how a game starts, and cannot be set later.{advice}")
        return field

    def _is_role(self, raw: Any) -> bool:
        return isinstance(raw, str) and raw != NEW and key_of(raw).split(".")[0] in self._names.roles

    def _for_a_variable(self, raw: Any) -> Getter:
        names = self._names
        example = 0 if self._stat else names.reader.variables[self._name][0]
        if isinstance(raw, list):
            getters = [self._for_a_variable(one) for one in raw]
            return lambda roles: tuple(one for get in getters for one in as_list(get(roles)))
        if isinstance(raw, str) and isinstance(example, str | tuple) and not self._is_role(raw) and not braced(raw):
            return worded(raw, names)
        get = Expression(raw, names).value
        return lambda roles: _text(value, names) if isinstance(value := get(roles), Phrase) else value

    def _for_a_key(self, shape: Shape[Any], raw: Any) -> Getter:
        names, field = self._names, self._field
        assert field is not None
        is_a_number = isinstance(shape, Number | Whole) or type(field.default) in (int, float)
        if isinstance(shape, Many) and not isinstance(raw, list | dict):
            one = self._for_a_key(shape.each, raw)
            return lambda roles: as_list(one(roles))
        if self._change != SET and not is_a_number and not isinstance(field.shape, Many):
            raise Invalid(f"{quote(self._name)} is not a number or a list, so it can only be set.")
        if is_a_number or isinstance(shape, Flag | Scalar):
            return Expression(raw, names).value
        if isinstance(shape, Ref) and (self._is_role(raw) or braced(raw)):
            get, sections = Expression(raw, names).value, shape.sections
            return lambda roles: _within(names.entity(get(roles), roles), sections)
        if isinstance(shape, Text | Choice) and isinstance(raw, str) and (isinstance(shape, Text) or braced(raw)):
            return self._for_text(shape, raw)
        if isinstance(shape, Say) and isinstance(raw, str) and self._has_passing_roles(raw):
            words = worded(raw, names)
            return lambda roles: Worded(words(roles))
        is_cleared = raw == "nothing" and field.default is None
        return constant(None if is_cleared else shape.read(raw, names.reader)).get

    def _for_text(self, shape: Shape[Any], raw: str) -> Getter:
        """Bare words are a formula if they can be read as one, as `actor.name` can."""
        names = self._names
        if "{" in raw and not braced(raw):
            return worded(raw, names)
        get = Expression(raw, names, or_else=None if braced(raw) else shape.read(raw, names.reader)).value
        return lambda roles: _text(get(roles), names)

    def _has_passing_roles(self, raw: str) -> bool:
        """Such a text must be put into words now: its roles will be gone when it is shown."""
        passing = self._names.roles.keys() - {"self", "actor", "place"}
        return any(f"{{{role}{end}" in raw.lower() for role in passing for end in "}.:")

    def events(self, roles: Roles) -> list[Event]:
        names, name = self._names, self._name
        if self._holder is not None:
            holders = [names.entity(one, roles) for one in as_list(self._holder.value(roles))]
        else:
            holders = [roles.get("actor") or roles["self"] if self._stat else names.holder_of(name, roles)]
        return [
            SetEvent(one, name, self._changed(one, self._value(roles)), self._is_variable)
            for one in holders
            if isinstance(one, Entity)
        ]

    def _changed(self, thing: Entity, given: Any) -> Any:
        if self._stat is not None:
            return stats.bounded(thing, self._stat, number(self._combined(stats.unmodified(thing, self._stat), given)))
        if self._entry is not None and self._field is not None:
            table: Mapping[Any, Any] = thing[self._field]
            return {**table, self._entry: self._combined(table.get(self._entry), given)}
        return self._combined(self._names.attribute(thing, self._name), given)

    def _combined(self, old: Any, given: Any) -> Any:
        if type(old) is not tuple:
            return given if self._change == SET else SUMS["+" if self._change == ADD else "-"](old, given)
        if self._change != REMOVE:
            return (*(old if self._change == ADD else ()), *as_list(given))[-_LONGEST_LIST:]
        left = list(old)
        for gone in as_list(given):
            at = next((at for at, one in enumerate(left) if one is gone or same(one, gone)), len(left))
            del left[at : at + 1]
        return tuple(left)


def _field(name: str, names: Names) -> Field[Any] | None:
    found = [section[name] for section in names.world.vocabulary.fields.values() if name in section]
    return next(
        (one for one in found if {"*", "things", "characters", "locations"} & {*one.on}), found[0] if found else None
    )


def worded(raw: str, names: Names) -> Callable[[Roles], str]:
    if len(raw) > 1 and raw[0] == raw[-1] == "'":
        return constant(printable(raw[1:-1])).get
    wording = prose(raw, names, is_said_once=True)
    return lambda roles: _text(Phrase(wording.template(roles), roles), names) if "{" in raw else printable(raw)


def _text(value: Any, names: Names) -> str:
    if isinstance(value, str):
        return value
    phrase = value if isinstance(value, Phrase) else Phrase("{value:name}", {"value": value})
    return Narrator(names.world).words(phrase)[:LONGEST_TEXT]


def _within(found: Any, sections: tuple[str, ...]) -> Entity | None:
    return found if isinstance(found, Entity) and found.definition.section in sections else None
