"""Typed text to attempt events. One grammar for each command drives parsing, completion, help and choices."""

from .command import Command, Retype
from .context import Context
from .slots import Choice, Duration, FreeText, Named, Number, Slot, Unclear, Verbatim
from .things import Things

__all__ = [
    "Choice",
    "Command",
    "Context",
    "Duration",
    "FreeText",
    "Named",
    "Number",
    "Retype",
    "Slot",
    "Things",
    "Unclear",
    "Verbatim",
]
