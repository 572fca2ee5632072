"""A rule keeps its timer, and the mark that it has run, when it is edited."""

from typing import Any

from msgspec.structs import replace

from ..script.rules import RULES, Rule, RuleDueEvent
from ..world import Entity
from ..world.definition import Definition
from ..world.entity import UNSET
from ..world.fields import TIMER
from ..world.parts import Follow, Part, Parts, rekey
from ..world.timers import Timer
from ..world.words import quote

_SPENT = "!"


def _part(rule: Rule) -> Part:
    source = rule.source
    on, name, effects = source.get("on", ""), source.get("name", ""), source.get("after", source.get("instead", []))
    steps = [{"say": step} if isinstance(step, str) else step for step in _listed(effects)]
    deeds = [pair for step in steps for pair in step.items() if pair[0] != "if"]
    occasion = [on, source.get("as")]
    outline = [occasion, sorted(source.keys() - {"name", "if", "until"}), sorted({verb for verb, _ in deeds})]
    when = f"on {quote(', '.join(_listed(on)))}" if on else "by the clock"
    signs = (value if verb == "say" else [occasion, verb, value] for verb, value in deeds)
    return Part.of(f"the rule {quote(name) if name else when}", [name], source, deeds, *signs, outline)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _listing(owner: Definition) -> dict[str, Part]:
    """Only these leave anything to remember."""
    return {one.key: _part(one) for one in owner.values.get(RULES.key, ()) if one.once or one.delay or one.every}


def _rule_now(owner: Entity, key: str, follow: Follow, *, is_timed: bool = False) -> str | None:
    if any(rule.key == key for rule in owner[RULES]):
        return key
    if is_timed and follow.had(owner) is None:
        # The first release kept only a digest of the rule, but there may be just one that can have set the timer.
        timed = [rule.key for rule in owner[RULES] if (rule.delay or rule.every) and TIMER + rule.key not in owner.own]
        if len(timed) == 1:
            return timed[0]
    found: str | None = follow(owner, key)
    return found


def _carry(keeper: Entity, follow: Follow) -> None:
    rekey(keeper, _SPENT, lambda key: _rule_now(keeper, key, follow))
    for name, timer in list(keeper.own.items()):
        if isinstance(timer, Timer) and isinstance(due := timer.event, RuleDueEvent):
            key = _rule_now(due.owner, due.rule, follow, is_timed=True)
            if key not in (None, due.rule):
                keeper.write(name, UNSET)
                keeper.write(name.replace(due.rule, str(key), 1), replace(timer, event=replace(due, rule=key)))


RULE_PARTS = Parts("rules", _listing, _carry)
