"""Writes a pack as a person would: one definition a line, opened up only where it does not fit."""

import json
from collections.abc import Iterable
from typing import Any

WIDTH = 120
_STEP = "  "

_one_line = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def format_pack(data: dict[str, Any]) -> str:
    """Strict JSON that ends with a line break, with keys in their given order."""
    return _format(data, depth=0, lead="", open_up=True) + "\n"


def _format(value: Any, depth: int, lead: str, *, open_up: bool = False) -> str:
    """`lead` is what stands before the value on its line."""
    if not value or not isinstance(value, dict | list):
        return lead + _one_line(value)
    if not open_up and len(line := lead + _one_line(value)) < WIDTH:
        return line
    indent = _STEP * (depth + 1)
    if isinstance(value, list):
        parts = [_format(item, depth + 1, indent) for item in value]
    else:
        parts = [
            _format(item, depth + 1, f"{indent}{_one_line(key)}: ", open_up=depth == 0 and key != "pack")
            for key, item in value.items()
        ]
    is_section = isinstance(value, dict) and depth < 2
    opener, closer = "[]" if isinstance(value, list) else "{}"
    body = ",\n".join(parts if is_section else _fill(parts))
    return f"{lead}{opener}\n{body}\n{_STEP * depth}{closer}"


def _fill(parts: Iterable[str]) -> list[str]:
    """Short parts share a line, as words do. An object keeps its own."""
    lines: list[str] = []
    has_room = False
    for part in parts:
        is_short = "\n" not in part and not part.endswith("}")
        if is_short and has_room and len(joined := f"{lines[-1]}, {part.lstrip()}") < WIDTH:
            lines[-1] = joined
        else:
            lines.append(part)
        has_room = is_short
    return lines
