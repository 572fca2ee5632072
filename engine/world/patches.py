"""What a pack writes for a table or a form, kept as changes, so that it merges with what was there at every depth."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .reading import Invalid
from .words import key_of, quote, suggest

# A key with no operator replaces a value, extends a list and merges a table.
MERGE, REPLACE, REMOVE, ADD, SCALE = "", "=", "-", "+", "*"
OPERATORS = (REPLACE, REMOVE, ADD, SCALE)


class Change(NamedTuple):
    operator: str
    key: Any
    value: Any
    # The key as it was written.
    written: str
    # Holds the result of a sum to its limits.
    check: Callable[[float], Any]


class Futile(Invalid):
    """A change that can have no effect. `steps` lead to it from the top of the patch."""

    steps: tuple[str, ...] = ()


class Patch(NamedTuple):
    changes: list[Change]
    # For a form: makes the value from its keys, and takes one apart again.
    make: Callable[[dict[Any, Any]], Any] | None = None
    unmake: Callable[[Any, list[Change]], dict[Any, Any]] | None = None

    def onto(self, old: Any, *, is_deep: bool = True) -> Any:
        """Unless `is_deep`, a form replaces the one before it whole. Raises `Futile`."""
        if self.unmake is None:
            values = dict(old or {})
        else:
            is_merged = is_deep or any(change.operator for change in self.changes)
            values = self.unmake(old, self.changes) if old is not None and is_merged else {}
        for change in self.changes:
            try:
                _apply(change, values, old if is_deep or change.operator else None, is_deep)
            except Invalid as why:
                futile = Futile(str(why))
                futile.steps = (change.written, *getattr(why, "steps", ()))
                raise futile from None
        return values if self.make is None else self.make(values)

    def alone(self) -> Any:
        """What it says, with nothing before it."""
        try:
            return self.onto(None)
        except Invalid:
            return {one.key: one.value.alone() if isinstance(one.value, Patch) else one.value for one in self.changes}


def merged(old: Any, new: Any, *, is_deep: bool = True) -> Any:
    if isinstance(new, Patch):
        return new.onto(old, is_deep=is_deep)
    if type(old) is tuple and type(new) is tuple:
        return old + new
    return {**old, **new} if isinstance(old, dict) and isinstance(new, dict) else new


def names_of(entry: Any) -> list[str]:
    """What a pack may call an entry of a list, or a key of a table. Aliases follow a bar, as in "the mill|wheel"."""
    entry = getattr(entry, "what", entry)
    if hasattr(entry, "definition"):
        # Scenery's key is a path.
        return [entry.definition.key, *([key_of(entry.name)] if "/" in entry.definition.key else [])]
    name = str(next((getattr(entry, key) for key in ("name", "title", "subject") if _has(entry, key)), entry))
    return list(dict.fromkeys(map(key_of, (*name.split("|"), name))))


def _has(entry: Any, key: str) -> bool:
    return isinstance(getattr(entry, key, None), str)


def without(old: Any, name: str) -> Any:
    """A list or table, less the entries of that name. Raises `Invalid` if it has none."""
    entries = list(old) if isinstance(old, tuple | Mapping) else []
    titles = [names_of(entry)[-1 if hasattr(entry, "what") else 0] for entry in entries]
    doomed = [name == title for title in titles] if name in titles else [name in names_of(one) for one in entries]
    if not any(doomed):
        hint = suggest(name, titles) or (f" There are {', '.join(map(quote, titles[:8]))}." if titles else "")
        raise Invalid(f"There is no {quote(name)} to remove.{hint}")
    kept = [entry for entry, goes in zip(entries, doomed, strict=True) if not goes]
    return {key: old[key] for key in kept} if isinstance(old, Mapping) else tuple(kept)


def summed(operator: str, name: str, old: Any, operand: float, check: Callable[[float], Any]) -> Any:
    if isinstance(old, bool) or not isinstance(old, int | float):
        raise Invalid(f"There is no number {name} to change.")
    new = check(old + operand if operator == ADD else old * operand)
    if new == old:
        raise Invalid(f"This leaves {name} at {old}, as it was.")
    return new


def _apply(change: Change, values: dict[Any, Any], earlier: Any, is_deep: bool) -> None:
    operator, key, value, written, check = change
    if isinstance(earlier, dict) and isinstance(key, str) and key not in values:
        key = _join_names(key, values, earlier)
    old, name = values.get(key), quote(written[len(operator) :])
    if operator == MERGE:
        values[key] = merged(old if is_deep or isinstance(value, Patch) else None, value, is_deep=is_deep)
    elif operator in (ADD, SCALE):
        values[key] = summed(operator, name, old, value, check)
    elif old is None or old is False or old == ():
        advice = 'replace: leave out the "="' if operator == REPLACE else "remove"
        raise Invalid(f"There is no {name} to {advice}.{suggest(written[1:], map(str, values.keys() - {key}))}")
    elif operator == REPLACE:
        values[key] = merged(None, value)
    elif value is True:
        del values[key]
    else:
        for label in value:
            values[key] = without(values[key], label)


def same_entry(key: str, known: Iterable[str]) -> str | None:
    """The earlier key that this one patches: it has the same title, or this has all of its names."""
    names, known = names_of(key), list(known)
    titled = (one for one in known if names_of(one)[0] == names[0])
    return next(titled, None) or next((one for one in known if set(map(key_of, one.split("|"))) <= set(names)), None)


def _join_names(key: str, values: dict[Any, Any], earlier: Mapping[Any, Any]) -> str:
    """A patched entry keeps its place and its aliases."""
    same = same_entry(key, (one for one in earlier if isinstance(one, str) and one in values))
    if same is None:
        return key
    joined = "|".join((same, *(name for name in key.split("|") if key_of(name) not in names_of(same))))
    entries = [(joined if one == same else one, entry) for one, entry in values.items()]
    values.clear()
    values.update(entries)
    return joined
