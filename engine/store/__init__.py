"""Saves: one SQLite file for each, holding only what play has changed."""

from .errors import SaveError

__all__ = ["SaveError"]
