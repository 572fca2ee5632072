"""Where saves are kept."""

import re
from hashlib import blake2b
from pathlib import Path

from ..packs.loading import Loaded
from ..world.words import key_of

SUFFIX = ".save"
AUTOSAVE = "autosave"


def default_save(loaded: Loaded) -> Path:
    """The file that this game is kept in when the player names none."""
    from platformdirs import user_data_path

    # The digest keeps apart names that differ only in what a file's name cannot hold.
    key = key_of(loaded.name)
    folder = (
        f"{'-'.join(re.findall(r'[a-z0-9]+', key))[:40] or 'game'}-{blake2b(key.encode(), digest_size=3).hexdigest()}"
    )
    return user_data_path("questbus", appauthor=False) / "saves" / folder / (AUTOSAVE + SUFFIX)
