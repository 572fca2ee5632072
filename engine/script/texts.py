"""What a text has in braces beyond a role and its key: sums, names, conditions and variety."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from ..narration.templates import Filled
from ..systems.story.scopes import inner
from ..world import Entity, Prose, Roles
from ..world.reading import Invalid
from ..world.words import key_of, quote, suggest
from ..world.world import SCORE
from .descriptions import as_list, roles_for
from .names import ANY_ROLE, OF_WORDS, Names, Term
from .operators import number
from .sentences import Sentence, parse
from .tables import TABLES
from .variety import ONCE_EACH, TEXT_COUNT, WAYS, choose, following, mark_of

_BRACED = re.compile(r"\{([^{}]*)\}")
_STYLED = re.compile(r"(.*?)(:0+\.0+|:\w+)?", re.DOTALL)
_PLAIN = re.compile(r"[^\W\d][\w ]*(\.[^\W\d][\w ]*)*")
_RESPELT: dict[str, Callable[[Iterable[str]], str]] = {
    ":upper": lambda words: " ".join(words).upper(),
    ":lower": lambda words: " ".join(words).lower(),
    ":spaced": " ".join,
    ":joined": "".join,
}
# A picture of a number, as in {cost:0.00} and {minute:00}.
_FIGURES = re.compile(r":0{1,9}(\.0{1,9})?")
_FIRST_TIME, _DEEPEST = "first time", 16
# A role of any text that mentions it: how often its reader has been shown it, this time included.
SHOWN = "shown"


class Filling:
    """One showing of a text."""

    def __init__(self, roles: Roles) -> None:
        self.roles = roles
        self.values: dict[str, Any] = {}
        self.counts: list[tuple[Entity, str, int]] = []

    def counter(self, mark: str) -> tuple[Entity, str, int]:
        """Each reader has a count of its own, for each thing that has the text."""
        owner = self.roles["self"]
        reader, key = self.roles.get("actor") or owner, f"{TEXT_COUNT}{mark} {owner.uid}"
        return reader, key, reader.get(key, 0)

    def pick(self, way: str, weights: Sequence[float], mark: str) -> int | None:
        reader, key, count = self.counter(mark)
        self.counts.append((reader, key, following(way, count, len(weights))))
        return choose(way, weights, count, reader, key)

    def hold(self, value: Any) -> str:
        """The name of a placeholder for it."""
        self.values[name := f"_{len(self.values)}"] = value
        return name

    def around(self, text: str) -> Filled:
        """A whole text, which may have been filled itself."""
        values, counts = (text.values, text.counts) if isinstance(text, Filled) else ({}, ())
        return Filled.of(text, {**self.values, **values}, (*self.counts, *counts))


Piece = str | Callable[[Filling], str]


def _joined(pieces: Sequence[Piece], filling: Filling) -> str:
    return "".join([piece if isinstance(piece, str) else piece(filling) for piece in pieces])


def compile_text(text: str, names: Names) -> Callable[[Roles], str] | None:
    """None if the narrator needs no help with it."""
    reading = _Reading(text, names)
    pieces, stop = reading.until_a_stop(0)
    if stop:
        raise Invalid(f'{quote(f"{{{stop}}}")} needs an "{{if ...}}" or a "{{one of}}" before it.')
    if all(isinstance(piece, str) for piece in pieces):
        return None
    return lambda roles: (filling := Filling(roles)).around(_joined(pieces, filling))


class _Reading:
    def __init__(self, text: str, names: Names) -> None:
        self._text, self._names, self._parts = text, names, iter(enumerate(_BRACED.split(text)))
        # What the "{each}"s around the part in hand call their members, which the narrator knows nothing of.
        self._members: set[str] = set()
        # Without one, "{if you like}" is an author's own braces.
        words = [key_of(part) for part in _BRACED.findall(text)]
        is_opened = any(word.startswith(("if ", "each ")) or word in (*WAYS, _FIRST_TIME) for word in words)
        self._has_ends = "end" in words and (is_opened or not names.is_own("end"))

    def until_a_stop(self, depth: int) -> tuple[list[Piece], str]:
        if depth > _DEEPEST:
            raise Invalid(f"This text nests more than {_DEEPEST} deep.")
        pieces: list[Piece] = []
        for at, part in self._parts:
            words = key_of(part) if at % 2 and self._has_ends else ""
            if words in ("end", "or", "else") or words.startswith("else if "):
                return pieces, part.strip()
            if words.startswith("if "):
                pieces.append(self._condition(part.strip()[3:], depth))
            elif words.startswith("each "):
                pieces.append(self._each(part.strip()[5:], depth))
            elif words in (*WAYS, _FIRST_TIME):
                pieces.append(self._variety(ONCE_EACH if words == _FIRST_TIME else words, at, depth))
            else:
                pieces.append(self._value(part) if at % 2 else part)
        if depth:
            raise Invalid('Each "{if ...}", "{each ...}" and "{one of}" needs an "{end}" of its own.')
        return pieces, ""

    def _rest(self, stop: str, depth: int) -> list[Piece]:
        """What is shown otherwise."""
        if key_of(stop).startswith("else if "):
            return [self._condition(stop.split(maxsplit=2)[2], depth)]
        rest, stop = self.until_a_stop(depth + 1) if key_of(stop) == "else" else ([], stop)
        if key_of(stop) != "end":
            raise Invalid(f'{quote(f"{{{stop}}}")} was not expected here: "{{end}}" was.')
        return rest

    def _condition(self, sentence: str, depth: int) -> Piece:
        holds = parse(sentence, self._names)[0].get
        then, stop = self.until_a_stop(depth + 1)
        otherwise = self._rest(stop, depth)
        return lambda filling: _joined(then if holds(filling.roles) else otherwise, filling)

    def _each(self, description: str, depth: int) -> Piece:
        sentence, outer = Sentence(description, self._names), (self._names, self._members)
        group = sentence.group()
        sentence.finish()
        called = roles_for(group.noun, self._names)
        self._names, self._members = self._names.plus(called), self._members | called.keys()
        body, stop = self.until_a_stop(depth + 1)
        self._names, self._members = outer
        otherwise = self._rest(stop, depth)

        def fill(filling: Filling) -> str:
            roles, parts = filling.roles, []
            members = group.members(roles)
            scope = filling.roles = inner(roles, len(members))
            for one in members:
                scope.update(dict.fromkeys(called, one))
                parts.append(_joined(body, filling).strip(" "))
            filling.roles = roles
            return " ".join(filter(None, parts)) if members else _joined(otherwise, filling)

        return fill

    def _variety(self, way: str, at: int, depth: int) -> Piece:
        options, stop, mark = [], "or", mark_of((self._text, at))
        while key_of(stop) == "or":
            option, stop = self.until_a_stop(depth + 1)
            options.append(option)
        otherwise, weights = self._rest(stop, depth), [1] * len(options)
        return lambda filling: _joined(
            otherwise if (chosen := filling.pick(way, weights, mark)) is None else options[chosen], filling
        )

    def _value(self, inside: str) -> Piece:
        names, written = self._names, f"{{{inside}}}"
        sentence, style = _STYLED.fullmatch(inside).groups("")  # type: ignore[union-attr]
        head, *path = sentence.lower().split(".") if _PLAIN.fullmatch(sentence) else [""]
        is_plain = style not in _RESPELT and not _FIGURES.fullmatch(style)
        if sentence.strip().isdecimal() or (is_plain and self._is_for_the_narrator(head, path)):
            return written
        try:
            term = parse(sentence, names)[0]
        except Invalid as fault:
            hint = suggest(head, {*names.roles, *names.reader.variables}) if head else ""
            message = f"{quote(written)} stands for nothing, and will be shown as it is.{hint or f' {fault}'}"
            names.reader.warn(partial(str, message))
            return written
        return partial(_placeholder, term, head if head not in names.roles else "", style, written)

    def _is_for_the_narrator(self, head: str, path: list[str]) -> bool:
        names = self._names
        if (
            head in self._members
            or names.declared(TABLES.name, head)
            or (path and names.roles.get(head) is False and names.columns)
        ):
            return False
        if len(path) > 1 or any(names.is_declared(name) or names.is_personal(name) for name in (head, *path)):
            return False
        like = names.term(head) if head and head not in names.roles else None
        is_given = head in names.roles or (ANY_ROLE in names.roles and head.isidentifier() and like is None)
        is_known = is_given or (names.is_attribute(head) and not (like and like.named))
        return (
            is_known
            and SHOWN != head != SCORE.name
            and not (path and (names.is_variable(head) or " " in path[0] or path[0] in OF_WORDS))
        )


def _placeholder(term: Term, role: str, style: str, written: str, filling: Filling) -> str:
    # A message is given values of its own, whatever else has their names.
    if role in filling.roles:
        return written
    value = term.get(filling.roles)
    if _FIGURES.fullmatch(style):
        figures = f"{number(value):0{len(style) - 1}.{len(style.partition('.')[2])}f}"
        return f"{{{filling.hold(figures)}}}"
    if style in _RESPELT:
        words = (one.name if isinstance(one, Entity) else str(one) for one in as_list(value))
        return f"{{{filling.hold(_RESPELT[style](words))}}}"
    if isinstance(value, Prose) and term.of is not None:
        return f"{{{filling.hold(term.of[0](filling.roles))}.{term.of[1]}{style}}}"
    return f"{{{filling.hold(value)}{style}}}"


class Counted(Prose):
    """A text that asks how often it has been shown."""

    def __init__(self, text: Prose) -> None:
        self.source, self._text, self._mark = text.source, text, mark_of(text.source)

    def template(self, roles: Roles) -> str:
        filling = Filling(roles)
        reader, key, count = filling.counter(self._mark)
        filling.counts.append((reader, key, count + 1))
        return filling.around(self._text.template(inner(roles, **{SHOWN: count + 1})))


def asks_how_often(raw: Any) -> bool:
    if isinstance(raw, str):
        return any(SHOWN in re.findall(r"\w+", inside.lower()) for inside in _BRACED.findall(raw))
    if isinstance(raw, dict):
        return any(asks_how_often(f"{{{part}}}" if key_of(key) == "if" else part) for key, part in raw.items())
    return isinstance(raw, list) and any(map(asks_how_often, raw))
