"""Conditions, formulas and prose. Their sentences are parsed last of all, when every name is known."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ..systems.story.scopes import TooMuchError
from ..world import Condition, Entity, Formula, Prose, Roles
from ..world.reading import Invalid, Reader
from ..world.shapes import Form, Many, Schema, Shape, Text, expected
from ..world.words import key_of
from .names import Getter, Names
from .sentences import parse
from .texts import SHOWN, Counted, Filling, asks_how_often, compile_text
from .variety import WAYS, mark_of, weighed

T = TypeVar("T")
_TEXT = Text()
_BRACED = re.compile(r"\s*\{([^{}:]+)\}\s*")


class Compiled(Shape[T]):
    """Lets a compiler stand where a shape is wanted, so that its faults are placed like any other."""

    def __init__(self, compiler: Callable[[Any, Names], T], names: Names) -> None:
        self._compiler, self._names = compiler, names

    def read(self, raw: Any, reader: Reader) -> T:
        return self._compiler(raw, self._names)

    def schema(self) -> Schema:
        return {}


def normal(raw: Any) -> Any:
    """The source of a script, without the differences that do not matter."""
    if isinstance(raw, dict):
        return {str(key).lower(): normal(value) for key, value in raw.items()}
    if isinstance(raw, list):
        return normal(raw[0]) if len(raw) == 1 and not isinstance(raw[0], list) else [normal(entry) for entry in raw]
    return raw if isinstance(raw, str) else str(raw).lower()


def braced(raw: Any) -> str:
    """What stands in the braces, if the value is one formula in braces."""
    found = _BRACED.fullmatch(raw) if isinstance(raw, str) else None
    return found[1] if found else ""


class Expression(Formula):
    def __init__(self, raw: Any, names: Names, *, or_else: str | None = None) -> None:
        """`or_else` is its value if the words are no formula."""
        if not isinstance(raw, str | int | float):
            raise expected("a sentence in quotes, or a number", raw)
        self.source, self._where = normal(raw), names.reader.where()
        self._reads: frozenset[str] = frozenset()
        # What it names, if it is just a name.
        self.named: Entity | None = None
        self._unread, self._ready = raw if or_else is None else or_else, None
        self._get: Getter | None = None
        if isinstance(raw, str):
            work = partial(self._compile, braced(raw) or raw, names, may_be_words=or_else is not None)
            self._ready = names.reader.when_needed(work, raw)

    def _compile(self, text: str, names: Names, *, may_be_words: bool) -> None:
        with suppress(*[Invalid] * may_be_words):
            term, self._reads = parse(text, names)
            if not (may_be_words and term.is_entity):
                self._get, self.named = term.get, term.named

    @property
    def reads(self) -> frozenset[str]:
        if self._ready is not None:
            self._ready()
        return self._reads

    def value(self, roles: Roles) -> Any:
        if self._get is None and self._ready is not None:
            self._ready()
        try:
            return self._unread if self._get is None else self._get(roles)
        except TooMuchError as error:
            raise error.at(self._where) from None


class Sentences(Condition):
    """One sentence, or a list that must all hold."""

    def __init__(self, raw: Any, names: Names) -> None:
        self.source = normal(raw)
        self._parts = Many(Compiled(Expression, names)).read(raw, names.reader)

    @property
    def reads(self) -> frozenset[str]:
        return frozenset().union(*(part.reads for part in self._parts))

    def holds(self, roles: Roles) -> bool:
        return all(part.value(roles) for part in self._parts)


class Plain(Prose):
    # For a text with sums, conditions or variety in it.
    fill: Callable[[Roles], str] | None = None
    _ready: Callable[[], None] | None = None

    def __init__(self, text: str) -> None:
        self.source = text

    def fill_from(self, names: Names) -> None:
        text, self._where = self.source, names.reader.where()
        self._ready = names.reader.when_needed(lambda: setattr(self, "fill", compile_text(text, names)), text)

    def template(self, roles: Roles) -> str:
        if self._ready is not None:
            self._ready()
            self._ready = None
        text: str = self.source
        try:
            return text if self.fill is None else self.fill(roles)
        except TooMuchError as error:
            raise error.at(self._where) from None


class _Wording(NamedTuple):
    text: Prose
    if_: Condition | None = None


def _wording(raw: Any, names: Names) -> _Wording:
    if way_of(raw):
        return _Wording(prose(raw, names))
    form = Form(_Wording, short="text", required=("text",), text=Compiled(prose, names), if_=Compiled(Sentences, names))
    return form.read(raw, names.reader)


class Varying(Prose):
    """The first wording whose condition holds."""

    def __init__(self, raw: Any, names: Names) -> None:
        self.source, reader = normal(raw), names.reader
        self._wordings = Many(Compiled(_wording, names)).read(raw, reader)
        for at, early in enumerate(self._wordings[:-1]):
            if early.if_ is None:
                reader.fault('This has no "if", so the wordings after it are never shown. Write one string.', at)

    def template(self, roles: Roles) -> str:
        fitting = (text for text, condition in self._wordings if condition is None or condition.holds(roles))
        return next((text.template(roles) for text in fitting), "")


def way_of(raw: Any) -> str:
    """The key by which an object offers several wordings, if it does."""
    return next((key for key in raw if key_of(key) in WAYS), "") if isinstance(raw, dict) else ""


class Several(Prose):
    """One of several wordings: by chance, in turn or once each."""

    def __init__(self, raw: Any, names: Names) -> None:
        self.source, self._way, self._names = normal(raw), key_of(way_of(raw)), names
        keys: dict[str, Any] = {self._way: Compiled(self._read, names), "else_": Compiled(prose, names)}
        form: Form[dict[str, Any]] = Form(dict, **keys)
        self._otherwise: Prose | None = form.read(raw, names.reader).get("else_")
        self._mark = mark_of(self.source)

    def _read(self, raw: Any, names: Names) -> bool:
        if not isinstance(raw, list) or not raw:
            raise expected("a list of wordings to choose among", raw)
        options, self._weights = weighed(raw, names.reader)
        self._wordings = Many(Compiled(_wording, names)).read(options, names.reader)
        return True

    def template(self, roles: Roles) -> str:
        filling, pairs = Filling(roles), zip(self._wordings, self._weights, strict=True)
        weights = [weight * (one.if_ is None or one.if_.holds(roles)) for one, weight in pairs]
        at = filling.pick(self._way, weights, self._mark)
        chosen = self._otherwise if at is None else self._wordings[at].text
        return filling.around("" if chosen is None else chosen.template(roles))


def prose(raw: Any, names: Names, *, is_said_once: bool = False) -> Prose:
    """What an effect says is worded once, and so may roll dice."""
    if SHOWN not in names.roles and asks_how_often(raw) and not names.is_taken(SHOWN):
        return Counted(prose(raw, names.plus({SHOWN: False}), is_said_once=is_said_once))
    if isinstance(raw, list | dict):
        return (Several if way_of(raw) else Varying)(raw, names.steady())
    made = Plain(_TEXT.read(raw, names.reader))
    if "{" in made.source:
        made.fill_from(names if is_said_once else names.steady())
    return made
