"""Turns one template into each viewer's own sentence."""

from .messages import Message, Phrase
from .narrator import Narrator

__all__ = ["Message", "Narrator", "Phrase"]
