"""An event-driven engine for text role-playing games, with worlds written in JSON."""

from pathlib import Path as _Path

# An install has `engine` and the rest inside this package. A checkout has them at its top, two folders up.
if not (_Path(__file__).parent / "engine").is_dir():
    __path__.append(str(_Path(__file__).parents[2]))

from .engine.game import Game, Turn
from .engine.packs.faults import PackError
from .engine.store import SaveError
from .engine.world import Character, Guild, HousingMode, Item, ItemType, PlotOwner, PlotOwnerType

__version__ = "0.2.0"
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
