"""Stored values as plain JSON data, and back. Only declared classes can be named, so reading runs no other code."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from msgspec import Struct

from .entity import UNSET, Entity
from .fields import TAG
from .plot_owner import PlotOwner
from .reading import Script
from .world import World

_PLAIN = frozenset((int, str, bool, float, type(None)))


def encode(value: Any, meet: Callable[[Any], None] | None = None) -> Any:
    """`meet` is told of each part of the value that is not plain data."""
    if type(value) in _PLAIN:
        return value
    if meet is not None:
        meet(value)
    if isinstance(value, Entity):
        return {"@": value.uid}
    if isinstance(value, Enum):
        return {"enum": saved_name(type(value)), "value": value.value}
    if isinstance(value, Struct | PlotOwner):
        names = _fields_of(type(value))
        return {
            "struct": saved_name(type(value)),
            "fields": {name: encode(getattr(value, name), meet) for name in names},
        }
    if isinstance(value, tuple):
        return [encode(entry, meet) for entry in value]
    if isinstance(value, dict):
        return {"table": [[encode(key, meet), encode(entry, meet)] for key, entry in value.items()]}
    if isinstance(value, frozenset):
        return {"set": sorted((encode(entry, meet) for entry in value), key=repr)}
    if isinstance(value, Script):
        return {"script": value.source, "sort": value.sort}
    if value is UNSET:
        return {"unset": True}
    raise TypeError(f"{value!r} cannot be kept in a field: use a number, string, entity, tuple, dict or frozen struct.")


def decode(data: Any, world: World) -> Any:
    """Raises `KeyError` for an entity or class that this world lacks."""
    if type(data) in _PLAIN:
        return data
    if isinstance(data, list):
        return tuple(decode(entry, world) for entry in data)
    types = world.vocabulary.types
    if "@" in data:
        return world.entity(data["@"])
    if "struct" in data:
        kind, fields = types[data["struct"]], data["fields"]
        # A later release may have dropped a field, or added one with a default.
        return kind(**{name: decode(fields[name], world) for name in _fields_of(kind) if name in fields})
    if "enum" in data:
        return types[data["enum"]](data["value"])
    if "table" in data:
        return {decode(key, world): decode(entry, world) for key, entry in data["table"]}
    if "set" in data:
        return frozenset(decode(entry, world) for entry in data["set"])
    if "script" in data:
        return world.scripts[data["sort"], repr(data["script"])]
    if data["unset"]:
        return UNSET
    raise KeyError(str(data))


def saved_name(kind: type) -> str:
    """Its own, unless a plug-in has that."""
    name: str = vars(kind).get("saved_as", kind.__name__)
    return name


def _fields_of(kind: type) -> tuple[str, ...]:
    return kind.__struct_fields__ if issubclass(kind, Struct) else ("type", "id")


def state(world: World) -> dict[str, Any]:
    """Every value of every entity that exists, whether it comes from a pack or from play."""
    described = {}
    for uid, entity in sorted(world.entities.items()):
        if entity.exists:
            values = {**entity.definition.values, **entity.own, "parent": entity.parent}
            kept = (key for key in sorted(values) if values[key] is not None and (values[key] or key[0] != TAG))
            described[uid] = {key: encode(values[key]) for key in kept}
    return described
