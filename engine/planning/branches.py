"""Effects, taken apart into the runs that happen together, each with what must hold or be answered first."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..script.routines import BODY, ROUTINES
from ..script.variety import WAYS
from ..systems.story.questions import QUESTIONS
from ..world import World
from ..world.words import key_of

_OPENERS = ("each", "repeat", "let")
# Keys that change nothing by themselves.
_INERT = ("if", "else", "say", "weight", "once", "last")
_DEEPEST = 12


class Branch(NamedTuple):
    # The source of each condition, and whether it must be true.
    guards: tuple[tuple[Any, bool], ...] = ()
    # The answers that lead to it, in order; "" is for any that is not listed.
    replies: tuple[str, ...] = ()
    # Whether it is one of several, which come by chance or in turn.
    varies: bool = False
    # The routines and named questions that it is within.
    within: tuple[str, ...] = ()
    steps: tuple[dict[str, Any], ...] = ()

    def given(self, source: Any, truth: bool = True) -> "Branch":
        return self if source is None else self._replace(guards=(*self.guards, (source, truth)))


_OUTERMOST = Branch()


def branches(world: World, source: Any, outer: Branch = _OUTERMOST) -> Iterator[Branch]:
    """A branch keeps the `let` steps before it, whose names it may use."""
    plain = list(outer.steps)
    for step in source if isinstance(source, list) else [source]:
        if not isinstance(step, dict):
            continue
        here = outer._replace(steps=tuple({"let": one["let"]} for one in plain if "let" in one))
        keys = list(step)
        cut = next((at for at, key in enumerate(keys) if key in _OPENERS and "question" not in step), len(keys))
        own = {key: step[key] for key in keys[:cut]}
        nested = [key for key in own if key in ("then", "do", "question", *WAYS)]
        rest = {key: _as_written(step[key]) for key in keys if key not in nested and not (key in own and key in _INERT)}
        if "if" in own:
            yield from branches(world, step.get("else"), here.given(own["if"], False))
            here = here.given(own["if"])
            yield from [here._replace(steps=(*here.steps, rest))] * bool(rest)
        elif rest:
            plain.append(rest)
        for key in nested if len(outer.within) < _DEEPEST else ():
            yield from _nested(world, key, own[key], here)
        if isinstance(asked := own.get("question"), dict) and "if" not in own:
            # What follows waits for an answer, and any will do.
            yield from _run_of(outer, plain)
            label = next(iter({**asked.get("choices", {}), **asked.get("answers", {})}), "")
            outer = outer._replace(replies=(*outer.replies, _first_wording(label)))
            plain = [{"let": one["let"]} for one in plain if "let" in one]
    yield from _run_of(outer, plain)


def _run_of(outer: Branch, steps: list[dict[str, Any]]) -> Iterator[Branch]:
    if any(one.keys() != {"let"} for one in steps):
        yield outer._replace(steps=tuple(steps))


def _first_wording(label: str) -> str:
    return label.partition("|")[0].strip()


def _nested(world: World, key: str, source: Any, outer: Branch) -> Iterator[Branch]:
    if key in WAYS:
        for option in source if isinstance(source, list) else [source]:
            yield from branches(world, option, outer._replace(varies=True))
        return
    if isinstance(source, str) and key != "then":
        name, routine = key_of(source), world.named(ROUTINES.name, source)
        questions = world.root.definition.memo.get(QUESTIONS, {})
        named = questions.get(name) if key == "question" else routine[BODY] if routine else None
        if named is None or name in outer.within:
            return
        source, outer = named.source, outer._replace(within=(*outer.within, name))
    if key != "question":
        yield from branches(world, source, outer)
        return
    asked = outer.given(source.get("if"))
    answers = {**source.get("choices", {}), **source.get("answers", {}), "": source.get("otherwise")}
    for label, effects in answers.items():
        yield from branches(world, effects, asked._replace(replies=(*asked.replies, _first_wording(label))))


def _as_written(value: Any) -> Any:
    """A script's source has every scalar as text. A question is left out, since to compile it again would add one."""
    if isinstance(value, dict):
        return {key: _as_written(part) for key, part in value.items() if key != "question"}
    if isinstance(value, list):
        return list(map(_as_written, value))
    return {"true": True, "false": False}.get(value, value)
