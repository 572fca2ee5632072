"""Composes a turn's reports into prose, from how their templates are built and what their events name."""

from .composer import NUMBERS, PROSE, Composer
from .reports import Told

__all__ = ["NUMBERS", "PROSE", "Composer", "Told"]
