"""The one merge routine. Inheritance and patches alike are a run of edits, played in order onto an empty definition."""

from collections.abc import Mapping
from typing import Any

from ..script.rules import RULES
from ..world import Entity, Field, World
from ..world.fields import TAG
from ..world.reading import Invalid
from ..world.shapes import Whole
from ..world.words import key_of, quote, suggest
from .faults import Fault
from .source import Source, Trail

# A key with no operator replaces a value, extends a list and merges a table.
MERGE, REPLACE, REMOVE, ADD, SCALE = "", "=", "-", "+", "*"
OPERATORS = (REPLACE, REMOVE, ADD, SCALE)
# These say which definition it is, so they are not handed down.
OWN_KEYS = frozenset(("name", "id", "was", "plural"))


class Edit:
    __slots__ = ("field", "futile", "key", "operator", "source", "trail", "value")

    def __init__(
        self, operator: str, key: str, value: Any, field: Field[Any] | None, source: Source, trail: Trail
    ) -> None:
        self.operator, self.key, self.value, self.field = operator, key, value, field
        self.source, self.trail = source, trail
        # Why its operator has had no effect: None until it is first played, and "" once it has had one anywhere.
        self.futile: str | None = None

    def fault(self, message: str) -> Fault:
        return self.source.fault(self.trail, message)

    def play(self, values: dict[str, Any], world: World) -> None:
        old = values.get(self.key)
        if self.operator == MERGE:
            if isinstance(old, tuple) and isinstance(self.value, tuple):
                # A definition's own rules come before those it inherits, and a later pack's before an earlier's.
                values[self.key] = self.value + old if self.key == RULES.key else old + self.value
            else:
                values[self.key] = {**old, **self.value} if isinstance(old, dict) else self.value
            return
        try:
            self._operate(values, old, world)
            self.futile = ""
        except Invalid as why:
            self.futile = "" if self.futile == "" else str(why)

    def _operate(self, values: dict[str, Any], old: Any, world: World) -> None:
        name = quote(self.field.name if self.field else self.key[1:])
        if self.key == TAG:
            self._drop_tags(values)
        elif self.operator == REPLACE:
            values[self.key] = self.value
            if not old:
                raise Invalid(f'There is no {name} to replace: leave out the "=".')
        elif self.operator == REMOVE:
            if not old:
                raise Invalid(f"There is no {name} to remove{' from' * (self.value is not True)}.")
            values[self.key] = self._without(old)
        else:
            old = self.field.default if old is None and self.field else old
            if isinstance(old, bool) or not isinstance(old, int | float):
                raise Invalid(f"There is no number {name} to change.")
            new = old + self.value if self.operator == ADD else old * self.value
            shape = self.field.shape if self.field else None
            new = round(new) if isinstance(shape, Whole) else new
            if new == old:
                raise Invalid(f"This leaves {name} at {old}, as it was.")
            values[self.key] = shape.check(new, world) if shape else new

    def _drop_tags(self, values: dict[str, Any]) -> None:
        tags = [key[1:] for key, value in values.items() if key[0] == TAG and value]
        for tag in tags if self.operator == REPLACE else [self.value]:
            if tag not in tags:
                raise Invalid(f"There is no tag {quote(tag)} to remove.{suggest(tag, tags)}")
            values[TAG + tag] = False
        if not tags:
            raise Invalid('There are no tags to replace: leave out the "=".')

    def _without(self, old: Any) -> Any:
        if self.value is True:
            return self.field.default if self.field else None
        labels = [_label(entry) for entry in old] if isinstance(old, tuple | Mapping) else []
        if self.value not in labels:
            hint = suggest(self.value, labels) or (f" There are {', '.join(map(quote, labels[:8]))}." if labels else "")
            raise Invalid(f"There is no {quote(self.value)} to remove.{hint}")
        if isinstance(old, Mapping):
            return {key: entry for key, entry in old.items() if _label(key) != self.value}
        return tuple(entry for entry in old if _label(entry) != self.value)


def _label(entry: Any) -> str:
    """What a pack calls an entry of a list when it removes it."""
    entry = getattr(entry, "what", entry)
    return entry.definition.key if isinstance(entry, Entity) else key_of(str(getattr(entry, "name", entry)))
