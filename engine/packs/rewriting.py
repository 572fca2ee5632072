"""Changes to what is written, for the keys that are compiled whole and so cannot be changed once they are read."""

from typing import Any

from ..script.rules import ENDS
from ..world.definition import Definition
from ..world.patches import MERGE, OPERATORS, REMOVE, Change, Patch, same_entry
from ..world.words import key_of
from .entries import Entries, Entry

WHOLE_KEYS = ("asks", "rules")


def rewritten(entries: Entries, definition: Definition, entry: Entry, key: str, raw: Any) -> Any:
    """None if there is nothing left to read."""
    if key != "rules":
        return _as_patched(entries, definition, entry, key, raw)
    if not (entries.replaced and entry.source.is_library and entry.source.format > 1):
        return raw
    # The library's rules are about its own verbs, and not about an author's that have taken their names.
    kept = []
    for rule in _listed(raw):
        on = [one for one in _listed(rule.get("on", [])) if one.partition(" ")[0] not in entries.replaced]
        if (on or "on" not in rule) and not any(_posts(rule.get(end), entries.replaced) for end in ENDS):
            kept.append(rule | {"on": on} if on else rule)
    return kept


def _listed(raw: Any) -> list[Any]:
    return raw if isinstance(raw, list) else [raw]


def _posts(effects: Any, verbs: set[str]) -> bool:
    if isinstance(effects, dict):
        return not verbs.isdisjoint(effects) or _posts(list(effects.values()), verbs)
    return isinstance(effects, list) and any(_posts(one, verbs) for one in effects)


def _as_patched(entries: Entries, definition: Definition, entry: Entry, key: str, raw: Any) -> Any:
    """What this entry writes, on top of what its ancestors and earlier packs wrote. None if a later pack will do so."""
    own = entries.of[definition]
    at = next((at for at, one in enumerate(own) if one is entry), None)
    if at is None or not isinstance(raw, dict):
        return raw
    if any(isinstance(value, dict) for later in own[at + 1 :] for _, value, _ in later.values(key, f"={key}")):
        return None
    whole: Any = None
    inherited = [one for ancestor in definition.lineage[:-1] for one in entries.of.get(ancestor, ())]
    for number, one in enumerate((*inherited, *own[: at + 1])):
        if number == len(inherited) and whole is not None:
            # A name says which one it is, so it is not handed down.
            whole = {name: value for name, value in whole.items() if key_of(name) != "name"}
        for written, value, _ in one.values(key, f"={key}", f"-{key}"):
            earlier = whole if written == key else None
            whole = _onto(earlier, value) if isinstance(value, dict) else None
    return whole


def _onto(old: Any, new: Any) -> Any:
    """Words alone reword an object's "say", as they do a topic's."""
    if isinstance(old, dict) and isinstance(new, str) and "say" in old:
        return old | {"say": new}
    if not isinstance(new, dict) or old is None:
        return new
    old = old if isinstance(old, dict) else {"say": old} if isinstance(old, str) and "say" in new else {}
    changes, names = [], list(old)
    for written, value in new.items():
        operator, name = (written[0], written[1:]) if written[:1] in OPERATORS else (MERGE, written)
        if operator == MERGE and (same := same_entry(name, names)) is not None:
            value = _onto(old[same], value)
            old = old | {same: None}
        elif operator == REMOVE and value is not True:
            value = [key_of(str(one)) for one in _listed(value)]
        changes.append(Change(operator, name, value, written, lambda number: number))
    return Patch(changes).onto(old)
