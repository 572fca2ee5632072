"""Whole commands that make sense now, drawn from the grammar: for random play."""

from collections.abc import Callable, Sequence
from typing import Any

from ..parsing.command import Command
from ..parsing.context import Context


def draw_line(context: Context, command: Command, pick: Callable[[Sequence[Any]], Any]) -> str:
    """One way to type `command`, with `pick` making each choice. It stops short at a slot that has nothing to offer."""
    form, texts = pick(context.grammar.forms[command]), {}
    for name in form.slots:
        slot = command.slots[name]
        labels = [choice.label for choice in slot.choices(context)] or (["7"] if slot.is_open else [])
        if not labels:
            break
        texts[name] = pick(labels)
    line: str = form.line(texts)
    return line or command.keyword
