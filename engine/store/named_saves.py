"""The saves that a player has named. They stand beside the game's own file, or in memory if it has none."""

import os
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from ..world.words import key_of
from .errors import DamagedError, SaveError, UnwritableError
from .pack_identity import Edition
from .paths import SUFFIX, data_folder, is_name
from .record import Record, dumps

_COPY_OF = "copy of"


class Shelf:
    def __init__(self, live: Path | None) -> None:
        self._live = live
        self._in_memory: dict[str, Record] = {}
        # Those that had to go elsewhere, because the folder could not be written.
        self._rescued: dict[str, Path] = {}

    def path(self, name: str) -> Path | None:
        if not is_name(name):
            raise ValueError(f"{name!r} cannot be the name of a save.")
        if self._live is None or name in self._rescued:
            return self._rescued.get(name)
        usual, apart = (self._live.with_name(stem + SUFFIX) for stem in (name, name + self._mark))
        return apart if os.path.lexists(apart) or self._is_anothers_copy(usual) else usual

    @property
    def _mark(self) -> str:
        """What follows the name of a copy when another game in the folder has one of that name. No name has a dot."""
        return f".{self._live.name.removesuffix(SUFFIX)}" if self._live else ""

    def _is_anothers_copy(self, path: Path) -> bool:
        from .database import read_header

        with suppress(SaveError, ValueError):
            return read_header(path).may_say(_COPY_OF) not in (None, self._mark)
        return False

    def _games_beside(self) -> Iterator[Path]:
        """The other files here that a game is played from."""
        from .database import read_header

        for path in self._live.parent.glob(f"*{SUFFIX}") if self._live else ():
            with suppress(SaveError):
                if path != self._live and "summary" not in read_header(path).header:
                    yield path

    def is_live(self, name: str) -> bool:
        path, live = self._live and self._live.with_name(name + SUFFIX), self._live
        return (
            path is not None and live is not None and key_of(os.path.realpath(path)) == key_of(os.path.realpath(live))
        )

    def has(self, name: str) -> bool:
        path = self.path(name)
        return name in self._in_memory if path is None else os.path.lexists(path)

    def names(self) -> list[str]:
        stems = [path.stem for path in self._live.parent.glob(f"*{SUFFIX}")] if self._live else self._in_memory
        found = {*(stem.removesuffix(self._mark) for stem in stems), *self._rescued}
        names = sorted(name for name in found if is_name(name) and name == key_of(name))
        return [name for name in names if not self.is_live(name)]

    def summaries(self, edition: Edition) -> dict[str, str]:
        """Each save of this game, with a few words on how far it had come."""
        found = {}
        for name in self.names():
            with suppress(SaveError, ValueError):
                record = self.get(name, edition, whole=False)
                found[name] = str(record.says("summary"))
        return found

    def get(self, name: str, edition: Edition, *, whole: bool = True) -> Record:
        """Raises `SaveError`."""
        if (path := self.path(name)) is None:
            return self._in_memory[name]
        from .database import read, read_header

        record = read(path) if whole else read_header(path)
        edition.check(record, path)
        if "summary" not in record.header:
            raise SaveError(path, "That file is in use as another player's game, and is no copy of this one")
        return record

    def put(self, name: str, record: Record, edition: Edition) -> Path | None:
        """Returns the file if it had to go somewhere else than usual. Raises `SaveError` if nowhere will take it."""
        if (path := self.path(name)) is None:
            self._in_memory[name] = record
            return None
        if os.path.exists(path):  # noqa: PTH110
            # The folder may be shared, and a name in common is no reason to destroy what is not this game's.
            with suppress(DamagedError):
                # The first release did not mark whose a copy is.
                if _COPY_OF not in self.get(name, edition, whole=False).header and any(self._games_beside()):
                    path = path.with_name(name + self._mark + SUFFIX)
        record.header[_COPY_OF] = dumps(self._mark)
        try:
            _write(path, record)
        except UnwritableError:
            if (rescued := _rescue(name, record)) is None:
                raise
            self._rescued[name] = rescued
        return self._rescued.get(name)


def _write(path: Path, record: Record) -> None:
    from .database import SaveFile

    with closing(SaveFile(path)) as file:
        file.replace(record)


def _rescue(name: str, record: Record) -> Path | None:
    """Each goes in a new folder, so that it can overwrite nothing."""
    from tempfile import mkdtemp

    for parent in (data_folder(), None):
        with suppress(OSError):
            if parent is not None:
                parent.mkdir(parents=True, exist_ok=True)
            path = Path(mkdtemp(prefix="questbus-rescued-", dir=parent), name + SUFFIX)
            try:
                _write(path, record)
            except SaveError:
                path.parent.rmdir()
            else:
                return path
    return None
