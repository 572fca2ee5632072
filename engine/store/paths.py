"""Where saves are kept, and what they may be called."""

import os
import re
from hashlib import blake2b
from pathlib import Path

from ..packs.loading import Loaded
from ..world.traits import WAS
from ..world.words import key_of

SUFFIX = ".save"
LONGEST_NAME = 40
_NAME = re.compile(r"\w[\w '-]*")
# Windows reads these as devices, whatever the suffix.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("questbus", appauthor=False) / "saves"


def default_save(loaded: Loaded) -> Path:
    """The file that this game is kept in when the player names none. A renamed game keeps its old one."""
    paths = [data_folder() / _folder(name) / f"autosave{SUFFIX}" for name in (loaded.name, *loaded.world[WAS])]
    return next((path for path in paths if os.path.exists(path)), paths[0])  # noqa: PTH110


def is_name(name: str) -> bool:
    """Whether it is safe as the stem of a file's name on every system."""
    return len(name) <= LONGEST_NAME and bool(_NAME.fullmatch(name)) and not _DEVICE.fullmatch(name)


def _folder(game: str) -> str:
    key = key_of(game)
    # The digest keeps apart names that differ only in what a file's name cannot hold.
    digest = blake2b(key.encode(errors="replace"), digest_size=3).hexdigest()
    return f"{'-'.join(re.findall(r'[a-z0-9]+', key))[:LONGEST_NAME] or 'game'}-{digest}"
