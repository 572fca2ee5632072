"""Any value of a field or an event, in a few words."""

import json
from collections.abc import Mapping
from enum import Enum

from msgspec import Struct
from msgspec.structs import fields

from ..bus import Phrase
from ..world import Entity
from ..world.reading import Script

_LONGEST = 90


def brief(value: object) -> str:
    text = " ".join(_words(value).split())
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


def stated(struct: Struct) -> str:
    """Its fields, but for those left at their defaults."""
    values = ((field, getattr(struct, field.name)) for field in fields(struct))
    return ", ".join(f"{field.name.rstrip('_')} {brief(value)}" for field, value in values if value != field.default)


def _words(value: object) -> str:
    if isinstance(value, Entity):
        return value.name or "the world"
    if isinstance(value, Script | Phrase):
        return json.dumps(value.source if isinstance(value, Script) else value.template, ensure_ascii=False)
    if isinstance(value, Struct):
        return f"({stated(value)})"
    if isinstance(value, Mapping):
        return ", ".join(f"{_words(key)} {_words(entry)}" for key, entry in value.items()) or "none"
    if isinstance(value, tuple | list | frozenset):
        return ", ".join(sorted(map(_words, value)) if isinstance(value, frozenset) else map(_words, value)) or "none"
    if isinstance(value, Enum):
        return value.name.lower()
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
