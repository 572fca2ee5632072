"""Finds the rules that an event could concern, so that those which name one thing cost nothing for the others."""

from collections.abc import Sequence

from ..bus import Event
from ..world import Entity, Roles
from .rules import RULES, Rule
from .triggers import names_in

# For one class of event and one phase: by the name that they wait for, or "", each rule with its place in the order.
_Shelf = dict[str, list[tuple[int, Rule]]]
# Marks, on its owner, a rule that will not run again.
SPENT = "!"


def applies(owner: Entity, rule: Rule, roles: Roles) -> bool:
    """Of a rule that an event concerns. Its condition may roll dice."""
    return not owner.get(SPENT + rule.key) and (rule.if_ is None or rule.if_.holds(roles))


def rules_for(owner: Entity, event: Event, end: str) -> Sequence[Rule]:
    """In order. `end` is one of `ENDS`."""
    if not (rules := owner[RULES]):
        return ()
    shelves = owner.definition.memo.setdefault(RULES.key, {})
    if (shelf := shelves.get((type(event), end))) is None:
        shelf = shelves[type(event), end] = _shelve(rules, type(event), end)
    found = shelf.get("", ())
    if len(shelf) > bool(found):
        found = sorted(
            {*found, *(one for name in names_in(event) for one in shelf.get(name, ()))}, key=lambda one: one[0]
        )
    return [rule for _, rule in found if rule.concerns(event)]


def _shelve(rules: Sequence[Rule], kind: type[Event], end: str) -> _Shelf:
    shelf: _Shelf = {}
    for at, rule in enumerate(rules):
        if getattr(rule, end) is not None:
            role, asked = rule.asks_for
            fallback = asked if role in kind.__struct_fields__ else ""
            for name in {one.name or fallback for one in rule.on if one.covers(kind)}:
                shelf.setdefault(name, []).append((at, rule))
    return shelf
