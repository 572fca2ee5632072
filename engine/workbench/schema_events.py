"""The part of a pack's schema that refuses a misspelt event, though a pack's own verbs are events too."""

from collections.abc import Collection
from typing import Any

from ..world.shapes import Schema
from ..world.words import any_case

_REFS = "#/$defs/"
_WORDS = 'This names no event. For a verb that another file defines, make the schema with "questbus schema PACK".'


def misspellings(words: Collection[str]) -> list[str]:
    """Two letters swapped, which hardly ever gives another verb."""
    swapped = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for word in words for at in range(len(word) - 1))
    return sorted({word for word in swapped if len(word) > 3} - set(words))


def only_these(schema: Schema, events: Collection[str], step_words: Collection[str]) -> Schema:
    """Add that a file with no verbs of its own, which needs no other pack, may name only these events."""
    defs = schema["$defs"]
    trigger = {"pattern": any_case(("any", *events)).replace(r"\s*$", r"(\s|$)"), "patternErrorMessage": _WORDS}
    key = {"pattern": any_case((*events, *step_words)), "patternErrorMessage": _WORDS}
    ends: dict[str, Schema] = {"trigger": trigger, "step key": key}
    leading = set(ends)
    while more := {name for name in defs.keys() - leading if _towards(defs[name], leading)}:
        leading |= more
    strict = {f"known.{name}": ends.get(name) or _towards(defs[name], leading) for name in sorted(leading)}
    needs = {"required": ["pack"], "properties": {"pack": {"required": ["needs"]}}}
    is_whole = {"not": {"anyOf": [{"required": ["verbs"]}, needs]}}
    return schema | {"if": is_whole, "then": _towards(schema, leading), "$defs": defs | strict}


def _towards(schema: Any, ends: set[str]) -> Schema:
    """Only the ways down a schema that lead to these definitions. Each keyword kept minds only values of its type."""
    if not isinstance(schema, dict):
        return {}
    kept: Schema = {key: way for key in ("items", "propertyNames") if (way := _towards(schema.get(key), ends))}
    if (name := schema.get("$ref", "").removeprefix(_REFS)) in ends:
        kept["$ref"] = f"{_REFS}known.{name}"
    if named := {key: way for key, one in schema.get("properties", {}).items() if (way := _towards(one, ends))}:
        kept["properties"] = named
    if others := _towards(schema.get("additionalProperties"), ends):
        kept["additionalProperties"] = others
    if branches := [
        way for one in (*schema.get("anyOf", ()), *schema.get("allOf", ())) if (way := _towards(one, ends))
    ]:
        kept["allOf"] = branches
    return {"if": {"not": schema["not"]}, "then": kept} if kept and "not" in schema else kept
