"""Effects: a list of steps, each naming events. `if` guards the rest of its step, and `else` follows it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..bus import Attempt, Event
from ..systems.story.questions import ASKING
from ..systems.story.scenes import FOR_ALL
from ..systems.story.scopes import Scope, TooMuchError, inner
from ..world import Chance, Condition, Effects, Entity, Roles
from ..world.reading import Invalid
from ..world.shapes import Many, Word, expected
from ..world.words import key_of, quote, suggest
from .arguments import Call, could_take
from .asking import posing
from .expressions import Compiled, Expression, Sentences, braced, normal
from .loops import Each, Loop, Repeat
from .names import CHANCE, NEW, Names
from .routines import ROUTINES, calling
from .sequences import Maker, in_sequence
from .setting import CHANGES, Setter, worded
from .statements import Statement
from .variety import EFFECT_COUNT, ONE_OF, WAYS, by_weight, choose, following, mark_of, weighed

Items = Sequence[tuple[str, Any]]
# The keys of a step that name no event, and what each is for.
STEP_WORDS = {
    "if": "The rest of this step happens only if this holds.",
    "then": "More effects.",
    "else": 'What happens if the "if" does not hold, or if "each" or "once each" has nothing.',
    "quietly": "Effects of which nobody is told.",
    "do": "A routine, by name; or more effects.",
    "set": 'New values for variables or keys, as in {"actor.gold": 5}.',
    "add": 'Amounts to add to numbers, or entries to lists, as in {"actor.gold": 5}.',
    "remove": "Amounts to take from numbers, or entries from lists.",
    "now": 'Sentences to make true, such as "door is open" or "Bo admires Ann".',
    "let": 'Names for values, for the steps that follow, as in {"prize": "random gem"}.',
    "each": 'The rest of this step happens for each that fits, such as "rat in Larder".',
    "repeat": "How many times the rest of this step happens.",
    "as": 'What "each" or "repeat" calls the one in hand, besides "it".',
    "one of": 'Effects of which one happens, by chance. Each may have a "weight" and an "if".',
    "in turn": "Effects of which the next happens each time, round and round.",
    "once each": "Effects of which the next happens each time, until none is left.",
    "shuffled": "Effects of which one happens each time, in a chance order, and none again before all have.",
    "question": "A question to put to the actor, or the name of one.",
}
_OPENERS = ("each", "repeat", "let")


class QuietlyEvent(Attempt, frozen=True):
    """Effects of which nobody is told."""

    effects: Effects
    roles: dict[str, Any]


class _Step(NamedTuple):
    condition: Condition | None
    make: Maker
    otherwise: Effects | None

    def events(self, scope: Roles) -> Iterator[Event]:
        if self.condition is None or self.condition.holds(scope):
            yield from self.make(scope)
        elif self.otherwise is not None:
            yield from self.otherwise.events(scope)


class Steps(Effects):
    def __init__(self, raw: Any, names: Names) -> None:
        self.source, self._where = normal(raw), names.reader.where()
        self._make: Maker = lambda _: ()
        spawns = "'spawn':" in repr(self.source) and not names.is_taken(NEW)
        names = names.plus({CHANCE: False} | ({NEW: True} if spawns else {}))
        # Put off until the packs' own verbs have their events.
        names.reader.later(lambda: self._compile(raw, names))

    def _compile(self, raw: Any, names: Names) -> None:
        steps = Many(Compiled(_step, names)).read(raw, names.reader)
        self._make = in_sequence([step.events for step in steps], raw, names)

    def events(self, roles: Roles) -> Iterator[Event]:
        try:
            scope = roles if type(roles) is Scope else Scope(inner(roles))
            scope.setdefault(ASKING, [])
            yield from self._make(scope)
        except TooMuchError as error:
            raise error.at(self._where) from None


def _step(raw: Any, names: Names) -> _Step:
    if isinstance(raw, str):
        return _Step(None, _maker("say", raw, names, None), None)
    if not isinstance(raw, dict):
        raise expected('words to say, or an effect such as {"score": 1}', raw)
    return _step_of(list(raw.items()), names)


def _word_of(written: str, raw: Any, names: Names) -> str:
    """The word of the language that a key is, unless it is a pack's own verb."""
    key = key_of(written)
    verb = names.world.vocabulary.verbs.get(key)
    is_hidden = verb and key not in ("if", "then", "else") and names.is_own(key) and could_take(verb, raw)
    return key if key in STEP_WORDS and not is_hidden else ""


def _event_of(key: str, raw: Any, names: Names) -> type[Event]:
    """A pack's verb, unless these values suit only the engine's event of the same name."""
    own, engines = names.events[key], names.world.vocabulary.events.get(key)
    return engines if engines and not could_take(own, raw) and could_take(engines, raw) else own


def _step_of(items: Items, names: Names) -> _Step:
    """A loop or a `let` governs all that is written after it."""
    reader, words = names.reader, [_word_of(*one, names) for one in items]
    cut = next((at for at, word in enumerate(words) if word in _OPENERS), len(items))
    is_its_own = "if" in words[:cut] or "if" not in words
    rest = [
        one for one, word in zip(items[cut + 1 :], words[cut + 1 :], strict=True) if word != "else" or not is_its_own
    ]
    said = next((one for one, word in zip(items, words, strict=True) if word == "else" and is_its_own), None)
    otherwise = said and reader.child(Compiled(Steps, names), said[1], said[0])
    if said and not {"if", "each", *WAYS} & {*words}:
        raise Invalid('"else" needs an "if" beside it.')
    condition, makers, spare = None, [], None if "if" in words else otherwise
    for (written, value), word in zip(items[: cut + 1], words, strict=False):
        key = key_of(written)
        if word == "if":
            condition = reader.child(Compiled(Sentences, names), value, written)
        elif word in _OPENERS:
            makers.append(_opened(word, written, value, rest, names, spare))
        elif word == "as":
            reader.fault('"as" goes after "each" or "repeat".', written, at_key=True)
        elif word != "else" and (word or key in names.events):
            compiler = partial(_maker, word, otherwise=spare) if word else partial(_calling, key)
            makers.append(reader.child(Compiled(compiler, names), value, written))
        elif word != "else":
            reader.fault(f"{quote(written)} names no event.{_hint(key, names)}", written, at_key=True)
    return _Step(condition, in_sequence([make for make in makers if make is not None], dict(items), names), otherwise)


def _hint(key: str, names: Names) -> str:
    is_a_variable = key in names.reader.variables
    if key == "weight":
        return f' A weight belongs in an entry of "{ONE_OF}".'
    if is_a_variable or key in names.world.vocabulary.keys("characters"):
        return f' To change it, write {{"add": {{"{key if is_a_variable else f"actor.{key}"}": 1}}}}, or "set".'
    return suggest(key, [*names.events, *STEP_WORDS])


def _calling(key: str, raw: Any, names: Names) -> Maker:
    return Call(_event_of(key, raw, names), raw, names).events


def _maker(word: str, raw: Any, names: Names, otherwise: Effects | None) -> Maker:
    reader = names.reader
    if word == "do" and isinstance(raw, str) and (routine := names.world.named(ROUTINES.name, raw)) is not None:
        return calling(routine)
    if word == "do" and isinstance(raw, str):
        known = names.world.definitions.get(ROUTINES.name, ())
        raise Invalid(f"No routine is called {quote(raw)}.{suggest(raw, known) or ' To say it, write say.'}")
    if word in ("then", "do"):
        return Steps(raw, names).events
    if word == "quietly":
        steps = Steps(raw, names)
        return lambda scope: [QuietlyEvent(steps, scope)]
    if word in WAYS:
        return _Variety(word, raw, names, otherwise).events
    if word == "question":
        return posing(raw, names, Steps)
    parts: Sequence[Any]
    if word == "now":
        parts = Many(Compiled(Statement, names)).read(raw, reader)
    elif word not in CHANGES:
        return Call(names.world.vocabulary.events[word], raw, names).events
    elif isinstance(raw, dict):
        parts = [reader.child(Compiled(partial(Setter, word, name), names), raw[name], name) for name in raw]
    else:
        raise expected('names with values, as in {"actor.gold": 5}', raw)
    return lambda scope: (event for part in parts if part is not None for event in part.events(scope))


def _opened(word: str, written: str, raw: Any, rest: Items, names: Names, otherwise: Effects | None) -> Maker | None:
    if word == "let":
        bind = names.reader.child(Compiled(_binder, names), raw, written)
        body = _step_of(rest, names)
        return bind and (lambda scope: body.events(bind(scope)))
    called = next((names.reader.child(Word(), value, key) for key, value in rest if key_of(key) == "as"), None)
    loop = names.reader.child(Compiled(partial(Each if word == "each" else Repeat, called=called), names), raw, written)
    rest = [(key, value) for key, value in rest if key_of(key) != "as"]
    if not rest:
        raise Invalid(f"{quote(written)} needs effects after it, in the same step.")
    return partial(_looped, loop, _step_of(rest, loop.names), otherwise) if loop else None


def _binder(raw: Any, names: Names) -> Callable[[Any], Any]:
    if not isinstance(raw, dict):
        raise expected('names with values, as in {"prize": "random gem"}', raw)
    formulas = {}
    for name, value in raw.items():
        if key_of(name) in ("self", CHANCE) or not key_of(name).replace(" ", "_").isidentifier():
            raise Invalid(f"{quote(name)} cannot name a value.")
        formulas[key_of(name)] = names.reader.child(Compiled(_value, names.plus({})), value, name)
        names.roles.setdefault(key_of(name), False)

    def bind(scope: Any) -> Any:
        for name, formula in formulas.items():
            scope[name] = formula and formula(scope)
        return scope

    return bind


def _value(raw: Any, names: Names) -> Callable[[Roles], Any]:
    is_text = isinstance(raw, str) and "{" in raw and not braced(raw)
    return worded(raw, names) if is_text else Expression(raw, names).value


def _looped(loop: Loop, body: _Step, otherwise: Effects | None, scope: Any) -> Iterator[Event]:
    passes, outer = loop.roles(scope), {name: scope.get(name) for name in (*loop.called, FOR_ALL)}
    scope[FOR_ALL] = outer[FOR_ALL] and "actor" not in loop.called
    for roles in passes:
        # What an earlier pass destroyed is left out; a kind that was never made is not.
        if not isinstance(one := roles["it"], Entity) or one.exists or one.definition.entity is one:
            scope.update(roles)
            yield from body.events(scope)
            # One player's silence must not hold up the others.
            scope[ASKING].clear()
    scope.update(outer)
    if not passes and otherwise is not None:
        yield from otherwise.events(scope)


class _Variety:
    """How far it has got is kept by the script's owner."""

    def __init__(self, way: str, raw: Any, names: Names, otherwise: Effects | None) -> None:
        if not isinstance(raw, list) or not raw:
            raise expected("a list of effects to choose among", raw)
        self._way, self._otherwise, self._key = way, otherwise, EFFECT_COUNT + mark_of(normal(raw))
        options, self._weights = weighed(raw, names.reader)
        steps = [{"then": option} if isinstance(option, list) else option for option in options]
        self._options = [names.reader.child(Compiled(_step, names), step, at) for at, step in enumerate(steps)]

    def events(self, scope: Any) -> Iterator[Event]:
        owner, options, way = scope["self"], self._options, self._way
        if way == ONE_OF:
            # An entry whose "if" fails is not in the draw.
            tests = [one.condition if one and one.otherwise is None else None for one in options]
            weights = [
                weight * (not test or test.holds(scope)) for weight, test in zip(self._weights, tests, strict=True)
            ]
            at = by_weight(weights, Chance(owner).fraction())
            chosen = (
                None
                if at is None or (one := options[at]) is None
                else one._replace(condition=None)
                if tests[at]
                else one
            )
        else:
            count = owner.get(self._key, 0)
            at = choose(way, self._weights, count, owner, self._key)
            owner.set(self._key, following(way, count, len(options)), 0)
            chosen = None if at is None else options[at]
        if (following_on := chosen or self._otherwise) is not None:
            yield from following_on.events(scope)
