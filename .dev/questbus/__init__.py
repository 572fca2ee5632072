"""An event-driven engine for text role-playing games, with worlds written in JSON."""

from .engine.game import Game, Turn
from .engine.packs.faults import PackError
from .engine.store import SaveError
from .engine.world import Character, Guild, HousingMode, Item, ItemType, PlotOwner, PlotOwnerType

__all__ = [
    "Character",
    "Game",
    "Guild",
    "HousingMode",
    "Item",
    "ItemType",
    "PackError",
    "PlotOwner",
    "PlotOwnerType",
    "SaveError",
    "Turn",
]
