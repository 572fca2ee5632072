"""Conditions, formulas and prose. Their sentences are parsed last of all, when every name is known."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ..narration.templates import Placeholder, parts_of
from ..world import Condition, Formula, Prose, Roles
from ..world.reading import Reader
from ..world.shapes import Form, Many, Schema, Shape, Text, expected
from ..world.words import quote, suggest
from .names import ANY_ROLE, CHANCE, Getter, Names
from .sentences import parse

T = TypeVar("T")
_TEXT = Text()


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


class Expression(Formula):
    def __init__(self, raw: Any, names: Names) -> None:
        if not isinstance(raw, str | int | float):
            raise expected("a sentence in quotes, or a number", raw)
        self.source = normal(raw)
        self._get: Getter = lambda _: raw
        if isinstance(raw, str):
            names.reader.last(lambda: setattr(self, "_get", parse(raw, names).get))

    def value(self, roles: Roles) -> Any:
        return self._get(roles)


class Sentences(Condition):
    """One sentence, or a list that must all hold."""

    def __init__(self, raw: Any, names: Names) -> None:
        self.source = normal(raw)
        self._parts = Many(Compiled(Expression, names)).read(raw, names.reader)

    def holds(self, roles: Roles) -> bool:
        return all(part.value(roles) for part in self._parts)


class Plain(Prose):
    def __init__(self, text: str) -> None:
        self.source = text

    def template(self, roles: Roles) -> str:
        text: str = self.source
        return text


class _Wording(NamedTuple):
    text: Prose
    if_: Condition | None = None


class Varying(Prose):
    """The first wording whose condition holds."""

    def __init__(self, raw: Any, names: Names) -> None:
        self.source, reader = normal(raw), names.reader
        steady = Names(reader, {role: sure for role, sure in names.roles.items() if role != CHANCE})
        wording = Form(
            _Wording, short="text", required=("text",), text=Compiled(prose, steady), if_=Compiled(Sentences, steady)
        )
        self._wordings = Many(wording).read(raw, reader)
        for at, early in enumerate(self._wordings[:-1]):
            if early.if_ is None:
                reader.fault('This has no "if", so the wordings after it are never shown. Write one string.', at)

    def template(self, roles: Roles) -> str:
        fitting = (text for text, condition in self._wordings if condition is None or condition.holds(roles))
        return next((text.template(roles) for text in fitting), "")


def prose(raw: Any, names: Names) -> Prose:
    if isinstance(raw, list | dict):
        return Varying(raw, names)
    text = _TEXT.read(raw, names.reader)
    if "{" in text and ANY_ROLE not in names.roles:
        names.reader.last(lambda: _warn_of_unknown_placeholders(text, names))
    return Plain(text)


def _warn_of_unknown_placeholders(text: str, names: Names) -> None:
    for part in parts_of(text):
        if isinstance(part, Placeholder) and part.role not in names.roles and not names.is_attribute(part.role):
            hint = suggest(part.role, {*names.roles, *names.reader.variables})
            names.reader.warn(
                partial(str, f"{quote(part.written)} stands for nothing, and will be shown as it is.{hint}")
            )
