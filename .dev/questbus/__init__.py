"""An event-driven engine for text role-playing games, with worlds written in JSON."""

from importlib import import_module as _import
from pathlib import Path as _Path
from typing import TYPE_CHECKING

# An install has `engine` and the rest inside this package. A checkout has them at its top, two folders up.
if not (_Path(__file__).parent / "engine").is_dir():
    __path__.append(str(_Path(__file__).parents[2]))

if TYPE_CHECKING:
    from .engine.game import Game, Turn
    from .engine.packs.faults import PackError
    from .engine.store import SaveError
    from .engine.world import Character, Guild, HousingMode, Item, ItemType, PlotOwner, PlotOwnerType
else:

    def __getattr__(name):
        """Imported on first use: pytest imports this package in every project that has it installed."""
        if name not in __all__ and name != "engine":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        homes = [_import(f".engine.{home}", __name__) for home in ("game", "packs.faults", "store", "world")]
        globals().update({one: getattr(home, one) for home in homes for one in __all__ if hasattr(home, one)})
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})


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
