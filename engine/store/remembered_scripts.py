"""A rule keeps its timer and the mark that it has run, and effects that come in turn keep their place, when edited."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from ..script.rules import HELD, RULES, Rule, RuleDueEvent
from ..script.variety import EFFECT_COUNT, ONE_OF, WAYS, mark_of
from ..world import Entity, Prose
from ..world.definition import Definition
from ..world.entity import UNSET
from ..world.fields import TIMER
from ..world.parts import Follow, Part, Parts, rekey
from ..world.timers import Timer
from ..world.words import quote
from .matching import Matcher

_SPENT = "!"
_REMEMBERED = {"once", "delay", "every", "when"}


def _part(rule: Rule) -> Part:
    source = rule.source
    on, name = source.get("on", source.get("when", "")), source.get("name", "")
    effects: Any = next((source[end] for end in ("after", "instead", "before") if end in source), [])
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
    return {one.key: _part(one) for one in owner.values.get(RULES.key, ()) if _REMEMBERED & one.source.keys()}


def _rule_now(owner: Entity, key: str, follow: Follow, *, is_timed: bool = False) -> str | None:
    if any(rule.key == key for rule in owner[RULES]):
        return key
    if follow.had(owner) is None:
        # The first release kept only a digest, but there may be just one rule that can have set the timer. And one
        # that runs by the clock has left either a timer or a mark, unless it is edited.
        idle = [rule for rule in owner[RULES] if not {TIMER + rule.key, _SPENT + rule.key} & owner.own.keys()]
        waiting = [rule for rule in owner[RULES] if rule.on and (rule.delay or rule.every)]
        timed = {rule.key for rule in idle if rule.is_by_the_clock}
        timed |= {rule.key for rule in waiting if is_timed and TIMER + rule.key not in owner.own}
        if len(timed) == 1:
            return timed.pop()
    found: str | None = follow(owner, key)
    return found


def _heirs(owner: Entity, key: str, follow: Follow) -> list[tuple[Entity, str]]:
    """Whatever now has a rule that has gone from its owner, the nearest first."""
    moves = follow.moved(owner, key) if isinstance(follow, Matcher) else []
    found = [(one, new) for like, new in moves for one in like.instances or [like.entity] if one.exists]
    return sorted(found, key=lambda pair: (pair[0].place is not owner.place, pair[0].serial))


def _hand_over(keeper: Entity, follow: Follow) -> None:
    for name, value in list(keeper.own.items()):
        if name.startswith(_SPENT) and (heirs := _heirs(keeper, name.removeprefix(_SPENT), follow)):
            keeper.write(name, UNSET)
            # What ran for the whole game is over for all that now have it.
            for heir, key in heirs if keeper is keeper.world.root else heirs[:1]:
                heir.set(_SPENT + key, True)
        elif isinstance(value, Timer) and isinstance(due := value.event, RuleDueEvent):
            for heir, key in _heirs(due.owner, due.rule, follow)[:1]:
                keeper.write(name, UNSET)
                heir.write(TIMER + key, replace(value, event=replace(due, owner=heir, rule=key)))


def _carry(keeper: Entity, follow: Follow) -> None:
    _hand_over(keeper, follow)
    rekey(keeper, _SPENT, lambda key: _rule_now(keeper, key, follow))
    held = (_heirs(*one, follow) or [(one[0], _rule_now(*one, follow) or one[1])] for one in keeper[HELD])
    keeper[HELD] = frozenset(one for heirs in held for one in heirs)
    for name, timer in list(keeper.own.items()):
        if isinstance(timer, Timer) and isinstance(due := timer.event, RuleDueEvent):
            key = _rule_now(due.owner, due.rule, follow, is_timed=True)
            if key not in (None, due.rule):
                keeper.write(name, UNSET)
                keeper.write(name.replace(due.rule, str(key), 1), replace(timer, event=replace(due, rule=key)))


def _series_in(source: Any) -> Iterator[tuple[str, Any]]:
    for key, part in (
        source.items() if isinstance(source, dict) else enumerate(source if isinstance(source, list) else ())
    ):
        if key in WAYS and key != ONE_OF:
            yield key, part
        yield from _series_in(part)


def _series(owner: Definition) -> dict[str, Part]:
    """Their counts are kept by whatever runs them, but under a key that is the same throughout the world."""
    world = owner.entity.world
    scripts = world.scripts.values() if owner is world.root.definition else ()
    found = (pair for script in scripts if script.sort != Prose.sort for pair in _series_in(script.source))
    return {mark_of(steps): Part.of(f'the effects that come "{way}"', (), *_listed(steps)) for way, steps in found}


def _carry_series(keeper: Entity, follow: Follow) -> None:
    rekey(keeper, EFFECT_COUNT, lambda mark: follow(keeper.world.root, mark))


SERIES_PARTS = Parts("series", _series, _carry_series)
RULE_PARTS = Parts("rules", _listing, _carry)
