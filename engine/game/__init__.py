"""A whole game: packs, world, bus and players together."""

from .game import Game
from .turn import Turn

__all__ = ["Game", "Turn"]
