"""The one merge routine. Inheritance and patches alike are a run of edits, played in order onto an empty definition."""

from functools import partial
from typing import Any

from ..script.rules import RULES
from ..world import Field, World
from ..world.fields import TAG
from ..world.patches import ADD as ADD
from ..world.patches import MERGE as MERGE
from ..world.patches import OPERATORS as OPERATORS
from ..world.patches import REMOVE as REMOVE
from ..world.patches import REPLACE as REPLACE
from ..world.patches import SCALE as SCALE
from ..world.patches import Patch, merged, summed, without
from ..world.reading import Invalid
from ..world.shapes import held_to
from ..world.traits import SCENERY
from ..world.words import key_of, quote, suggest
from .faults import Fault
from .source import Source, Trail

# These say which definition it is, so they are not handed down.
OWN_KEYS = frozenset(("name", "id", "was", "plural"))


class Edit:
    __slots__ = ("field", "futile", "is_deep", "key", "operator", "source", "steps", "trail", "written")

    def __init__(
        self, operator: str, key: str, value: Any, field: Field[Any] | None, source: Source, trail: Trail
    ) -> None:
        self.operator, self.key, self.written, self.field = operator, key, value, field
        self.source, self.trail = source, trail
        # Why its operator has had no effect: None until it is first played, and "" once it has had one anywhere.
        self.futile: str | None = None
        # The way from its key to the part that had none.
        self.steps: Trail = ()
        # Whether a topic, an exit or the like merges with an earlier one. In format 1 an heir's replaces it.
        self.is_deep = True

    @property
    def value(self) -> Any:
        return self.written.alone() if isinstance(self.written, Patch) else self.written

    def fault(self, message: str) -> Fault:
        return self.source.fault((*self.trail, *self.steps), message)

    def play(self, values: dict[str, Any], world: World) -> None:
        old = values.get(self.key)
        if self.operator == MERGE and not isinstance(self.written, Patch):
            if old and self.key == RULES.key:
                # A definition's own rules come before those it inherits, and a later pack's before an earlier's.
                values[self.key] = self.value + old
            elif old and self.key == SCENERY.key:
                values[self.key] = tuple({key_of(one.what.name): one for one in old + self.value}.values())
            else:
                values[self.key] = self.written if old is None else merged(old, self.written)
            return
        try:
            self._operate(values, old, world)
            self.futile = ""
        except Invalid as why:
            if self.futile != "":
                self.futile, self.steps = str(why), getattr(why, "steps", ())

    def _operate(self, values: dict[str, Any], old: Any, world: World) -> None:
        if self.operator == MERGE:
            values[self.key] = self.written.onto(old, is_deep=self.is_deep)
            return
        name = quote(self.field.name if self.field else self.key[1:])
        if self.key == TAG:
            self._drop_tags(values)
        elif self.operator == REPLACE:
            values[self.key] = merged(None, self.written)
            if not old:
                raise Invalid(f'There is no {name} to replace: leave out the "=".')
        elif self.operator == REMOVE:
            if not old:
                raise Invalid(f"There is no {name} to remove{' from' * (self.value is not True)}.")
            nothing = self.field.default if self.field else None
            values[self.key] = nothing if self.value is True else without(old, self.value)
        else:
            old = self.field.default if old is None and self.field else old
            check = partial(held_to, self.field.shape if self.field else None, world)
            values[self.key] = summed(self.operator, name, old, self.value, check)

    def _drop_tags(self, values: dict[str, Any]) -> None:
        tags = [key[1:] for key, value in values.items() if key[0] == TAG and value]
        for tag in tags if self.operator == REPLACE else [self.value]:
            if tag not in tags:
                raise Invalid(f"There is no tag {quote(tag)} to remove.{suggest(tag, tags)}")
            values[TAG + tag] = False
        if not tags:
            raise Invalid('There are no tags to replace: leave out the "=".')
