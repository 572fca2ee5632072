"""The ways to sit at a game: a prompt, plain lines, or lines of JSON."""

from .dialogue import Dialogue
from .progress import progress
from .running import converse, is_interactive

__all__ = ["Dialogue", "converse", "is_interactive", "progress"]
