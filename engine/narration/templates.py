"""Reads a template once. `{item:a}` is a placeholder with a style, and `[take]` a verb that agrees with its subject."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..world import Entity
from .english import third_person

_TOKEN = re.compile(r"\{([^\W\d][\w ]*(?:\.[^\W\d][\w ]*)*)(?::(\w+))?\}|\[([a-z']+(?:\|[a-z']+)?)\]")
_SENTENCE_START = re.compile(r"(?:^|[.!?][\"”]? +|\n)$")
_NEW_CLAUSE = re.compile(r",|\b(?:and|but|then|or)\b")


class Placeholder(NamedTuple):
    role: str
    path: tuple[str, ...]
    style: str
    opens_sentence: bool
    is_subject: bool
    # It follows a verb in the same sentence, so if it is that verb's subject again it is "itself".
    is_object: bool
    # Shown as it is if no such value is given: an author's braces stay text.
    written: str


class Verb(NamedTuple):
    plural: str
    singular: str


class Filled(str):
    """A pack's template, with what was worked out for it."""

    # Values for its placeholders.
    values: Mapping[str, Any]
    # What to write once it has been shown, so that a line which is only looked over is not counted.
    counts: Sequence[tuple[Entity, str, int]]

    @classmethod
    def of(cls, text: str, values: Mapping[str, Any], counts: Sequence[tuple[Entity, str, int]] = ()) -> "Filled":
        filled = cls(text)
        filled.values, filled.counts = values, counts
        return filled

    def replace(self, *arguments: Any) -> "Filled":
        return self.of(super().replace(*arguments), self.values, self.counts)

    def as_shown(self, values: Mapping[str, Any]) -> Mapping[str, Any]:
        """Count it, and give all the values to show it with."""
        for holder, key, count in self.counts:
            holder.set(key, count)
        return {**values, **self.values}


def uncounted(template: str) -> str:
    """For what is worded without being shown."""
    return Filled.of(template, template.values) if isinstance(template, Filled) else template


Part = str | Placeholder | Verb


@lru_cache(maxsize=4096)
def parts_of(template: str) -> tuple[Part, ...]:
    """It is cached across games, so give it a plain string: a `Filled` one would keep its game alive."""
    parts: list[Part] = []
    at, last, has_subject, after_verb = 0, None, False, False
    for token in _TOKEN.finditer(template):
        between, at = template[at : token.start()], token.end()
        parts.append(between)
        after_verb = not token[1] or (after_verb and not any(mark in between for mark in ".!?;:\n"))
        if token[1]:
            role, *path = token[1].lower().split(".")
            opens = bool(_SENTENCE_START.search(template, max(0, token.start() - 4), token.start()))
            last = len(parts)
            parts.append(Placeholder(role, tuple(path), token[2] or "", opens, False, after_verb, token[0]))
        elif last is None:
            parts.append(token[0])
        else:
            # In "{actor} [drop] {item} and [run]", the second verb keeps the subject of the first.
            subject = parts[last]
            if isinstance(subject, Placeholder) and not (has_subject and _NEW_CLAUSE.search(between)):
                parts[last], has_subject = subject._replace(is_subject=True), True
            plural, _, singular = token[3].partition("|")
            parts.append(Verb(plural, singular or third_person(plural)))
    return tuple(part for part in (*parts, template[at:]) if part != "")
